game: {type: kuhn}
learners: [ogda]
metrics: [average-payoff, average-gap]
rounds: 20
checkpoints: 1
seed: 7
