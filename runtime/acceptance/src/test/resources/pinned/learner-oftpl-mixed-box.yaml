game: {type: formula, x: {type: box, lower: -1, upper: 1}, y: {type: box, lower: -1, upper: 1}, payoff: (x - y)^2 + x/7}
learners: [{type: oftpl-mixed, samples: 4}]
metrics: [average-payoff]
rounds: 20
checkpoints: 1
seed: 7
