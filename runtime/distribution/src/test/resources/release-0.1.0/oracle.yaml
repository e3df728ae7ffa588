game:
  type: quadratic
  x: {type: old-oracle, dimension: 3, budget: 2}
  y: {type: simplex, dimension: 2}
  phases:
    - {rounds: 1, A: [[-2, 1], [1, -3], [0, 0.5]]}
rounds: 300
learners: [oftpl]
metrics: [average-gap]
