# Example 3.6: an adversary that sees the play keeps dne-regret at 1 or less for every learner.
# A learner that stays on one side of zero still ends far from the cumulative saddle point.
game: adaptive-adversary
rounds: 2000
learners:
  - {type: ogda, strong-convexity: 1000, start: {x: [0.5], y: [0.5]}}
  - ogda
metrics: [dne-regret, saddle-distance, sdual-gap]
