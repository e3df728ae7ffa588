game: {type: goofspiel, cards: 3}
learners: [cfr]
metrics: [average-payoff, average-gap]
rounds: 20
checkpoints: 1
seed: 7
