game: {type: patrol, edges: [[a, b, 1], [b, c, 2], [a, c, 1.5], [b, a, 1]], source: a, target: c}
learners: [{type: oftpl, samples: 8}]
metrics: [average-payoff]
rounds: 20
checkpoints: 1
seed: 7
