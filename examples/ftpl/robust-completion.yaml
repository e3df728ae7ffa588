# Fills in a matrix of rank one from 20 of its 25 entries, one of them wrong (9 for 1), by the least absolute error
# within a nuclear-norm ball. The diagonal marks the entries that were seen, and b holds them, negated.
game:
  type: bilinear
  x: {type: nuclear-ball, rows: 5, columns: 5, radius: 11}
  y: {type: box, dimension: 25, lower: -1, upper: 1}
  diagonal: [1, 0, 1, 1, 1,
             1, 1, 1, 0, 1,
             0, 1, 1, 1, 1,
             1, 1, 1, 1, 0,
             1, 1, 0, 1, 1]
  b: [-1,  0, -1, -2, -9,
      -2, -4, -2,  0, -2,
       0, -2, -1, -2, -1,
      -2, -4, -2, -4,  0,
      -1, -2,  0, -2, -1]
rounds: 1000
learners:
  - {type: oftpl, samples: 4}
  - extragradient
metrics: [average-gap]
