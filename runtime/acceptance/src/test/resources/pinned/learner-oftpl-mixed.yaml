game: {type: matrix, random: gaussian, size: [3, 4]}
learners: [{type: oftpl-mixed, samples: 8}]
metrics: [average-payoff]
rounds: 20
checkpoints: 1
seed: 7
