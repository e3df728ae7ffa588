game: {type: matrix, random: gaussian, size: [3, 4]}
learners: [{type: extragradient, step: 0.05}]
metrics: [average-payoff]
rounds: 20
checkpoints: 1
seed: 7
