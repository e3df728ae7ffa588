game: {type: matrix, random: gaussian, size: [3, 4]}
learners: [fictitious-play]
metrics: [average-payoff, average-gap]
rounds: 20
checkpoints: 1
seed: 7
