# Sends three units through pipes of limited capacity, when the prices in a may be off by any vector of 3-norm 2.
# Neither domain has a projection, so only the projection-free learners can play.
game:
  type: bilinear
  x: {type: flows, source: s, target: t, amount: 3, edges: [[s, a, 2], [s, b, 2], [a, b, 1], [b, a, 1], [a, t, 2], [b, t, 3]]}
  y: {type: lp-ball, dimension: 6, p: 3, radius: 2}
  a: [1, 2, 0.5, 0.5, 3, 1]
rounds: 500
learners: [oftpl, online-frank-wolfe]
metrics: [average-gap]
