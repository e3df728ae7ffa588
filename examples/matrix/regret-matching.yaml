# Predictive regret matching+ against optimistic Hedge and gradient descent-ascent on a random 100 x 100 game.
# `saddle solve` on this file gives the exact equilibrium that they approach.
game: {type: matrix, random: gaussian, size: 100}
rounds: 5000
learners: [prm+, optimistic-hedge, ogda]
metrics: [average-gap, last-gap]
