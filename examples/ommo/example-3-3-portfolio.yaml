# Example 3.3: a portfolio against a manipulator who may move each price by the given fraction, on synthetic data.
# The game is exp-concave, so theorem 2's bound is reported; 500 days are too few to show a logarithmic rate.
# At 1%, sdual-gap is near 0 for every learner while regret-x is not, so read it beside the players' own regrets.
game: {type: portfolio, relatives: synthetic-relatives.csv}
learners:
  - {type: ommns, preset: theory}
  - ommns
  - ogda
metrics: [wealth, sdual-gap, regret-x, regret-y]
sweep: {game.manipulation: [0, 0.001, 0.01]}
