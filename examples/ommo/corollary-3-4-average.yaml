# Corollary 3.4 says that the average play tends to the cumulative saddle point. It does not:
# after one switch the sdual-gap is 0.19, and the distance stays at (ln 2)/2 however long the run.
game:
  type: quadratic
  x: {type: box, dimension: 1, lower: -1, upper: 1}
  y: {type: box, dimension: 1, lower: -1, upper: 1}
  phases:
    - {rounds: 10000, P: [[1]], Q: [[1]]}
    - {rounds: 10000, P: [[1]], Q: [[1]], a: [-1]}
rounds: 20000
learners: [ogda]
metrics: [sdual-gap, saddle-distance]
