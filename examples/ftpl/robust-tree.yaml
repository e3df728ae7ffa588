# Connects four towns when each link may overrun its cost in a by up to 2, the three links at w by 3 in all,
# and the others by 1 in all. The overruns are a general polytope, whose oracle is a linear program.
game:
  type: bilinear
  x: {type: spanning-trees, edges: [[w, n], [w, e], [w, s], [n, e], [e, s], [s, n]]}
  y:
    type: polytope
    dimension: 6
    lower: 0
    upper: 2
    at-most: {matrix: [[1, 1, 1, 0, 0, 0], [0, 0, 0, 1, 1, 1]], values: [3, 1]}
  a: [1, 1.5, 1, 2, 2, 2.5]
rounds: 500
learners: [oftpl]
metrics: [average-gap]
