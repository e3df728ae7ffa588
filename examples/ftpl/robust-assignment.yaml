# Assigns four workers to four jobs when any two of the 16 costs may overrun: a holds the usual costs, and the
# diagonal the overruns. Drawing the assignment at random has a lower worst case than any fixed one.
game:
  type: bilinear
  x: {type: birkhoff, size: 4}
  y: {type: subsets, dimension: 16, k: 2}
  a: [4, 6, 5, 8,
      6, 3, 7, 5,
      5, 7, 4, 6,
      7, 5, 6, 3]
  diagonal: [6, 2, 3, 1,
             2, 7, 1, 3,
             4, 1, 5, 2,
             1, 3, 2, 8]
rounds: 1000
learners:
  - {type: oftpl, samples: 32}
  - online-frank-wolfe
metrics: [average-gap]
