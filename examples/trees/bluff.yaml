# A game tree from a Gambit file. 'saddle solve examples/trees/bluff.efg' gives its equilibrium.
game: {type: tree, file: bluff.efg}
rounds: 1000
learners: [cfr+, ogda]
metrics: [average-gap, regret-x, regret-y]
