game:
  type: quadratic
  x: {type: box, dimension: 2, lower: -1, upper: 1}
  y: {type: simplex, dimension: 2}
  phases:
    - {rounds: 1, P: [[1, 0], [0, 1]], A: [[1, -1], [0, 2]], Q: [[1, 0], [0, 1]], a: [0.5, -0.25]}
rounds: 1000
learners: [ogd]
metrics: [old-metric, sdual-gap]
