# Theorem 2: on min-max exp-concave games, ommns's sdual-gap grows as d ln T, a straight line against log T.
# The theory's constants come with the bound, and reach that rate after about 1000 rounds; the defaults do far better.
game:
  type: quadratic
  x: {type: box, dimension: 1}
  y: {type: box, dimension: 1}
  condition: 1
  coupling: 0.5
  noise: 1
rounds: 100000
spacing: log
learners:
  - {type: ommns, preset: theory}
  - ommns
metrics: [sdual-gap, saddle-distance]
