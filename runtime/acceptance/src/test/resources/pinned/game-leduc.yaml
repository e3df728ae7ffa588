game: {type: leduc, ranks: 2}
learners: [cfr]
metrics: [average-payoff, average-gap]
rounds: 20
checkpoints: 1
seed: 7
