game: {type: matrix, random: gaussian, size: [3, 4]}
learners: [regret-matching+]
metrics: [average-payoff, average-gap]
rounds: 20
checkpoints: 1
seed: 7
