game: {type: blotto, troops: [2, 3], values: [1, 1.7]}
learners: [{type: oftpl, samples: 8}]
metrics: [average-payoff]
rounds: 20
checkpoints: 1
seed: 7
