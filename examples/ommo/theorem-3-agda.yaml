# Theorem 3: agda's dual-gap is at most 4/3 of the first gap plus the gaps' variation.
# The theory's inner steps overshoot the quarter that the bound needs, for far more work.
game:
  type: quadratic
  x: {type: free, dimension: 3}
  y: {type: free, dimension: 2}
  condition: 1.5
  coupling: 0.5
  drift: 0.01
rounds: 500
learners:
  - agda
  - {type: agda, preset: theory}
metrics: [dual-gap, path-length, response-path, response-drift]
