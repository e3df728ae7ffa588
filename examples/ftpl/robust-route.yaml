# The quickest route when three minutes of delay may be spread over the roads in the worst way.
# a holds the usual times. The results list routes to draw from, with their probabilities.
game:
  type: bilinear
  x: {type: paths, source: s, target: t, edges: [[s, a], [s, b], [a, b], [a, t], [b, t]]}
  y: {type: l1-ball, dimension: 5, radius: 3}
  a: [2, 4, 1, 5, 2]
rounds: 500
learners: [oftpl]
metrics: [average-gap]
