game: {type: formula, x: {type: box, dimension: 2, lower: -1, upper: 1}, y: {type: box, lower: -1, upper: 1}, payoff: (x1 - sin(t))^2 + x2*y + x2 - y^2}
learners: [{type: extragradient, step: 0.05}]
metrics: [average-payoff]
rounds: 20
checkpoints: 1
seed: 7
