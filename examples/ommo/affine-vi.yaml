# Theorems 3.12 and B.8: vi-regret grows as ln T on a monotone variational inequality that has no payoff.
# The offset alternates between two values. vi-regret is a concave maximum here, so it is certified.
game:
  type: affine-vi
  x: {type: ball, dimension: 2, radius: 1}
  phases:
    - {M: [[1, 0.5], [-0.5, 1]], q: [2, -1]}
    - {M: [[1, 0.5], [-0.5, 1]], q: [-1.5, 1.5]}
rounds: 100000
spacing: log
learners:
  - {type: vi-newton, preset: theory}
  - vi-newton
  - ogda
metrics: [vi-regret, saddle-distance]
