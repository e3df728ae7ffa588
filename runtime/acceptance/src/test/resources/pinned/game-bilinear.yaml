game: {type: bilinear, x: {type: box, dimension: 2, lower: -1, upper: 1}, y: {type: simplex, dimension: 2}, matrix: [[1, -2], [0.5, 3]]}
learners: [{type: extragradient, step: 0.05}]
metrics: [average-payoff]
rounds: 20
checkpoints: 1
seed: 7
