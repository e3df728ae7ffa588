game: {type: tree, file: bluff.efg}
learners: [cfr]
metrics: [average-payoff, average-gap]
rounds: 20
checkpoints: 1
seed: 7
