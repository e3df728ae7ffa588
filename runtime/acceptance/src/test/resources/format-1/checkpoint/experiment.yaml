game:
  type: quadratic
  x: {type: box, dimension: 1, lower: -1, upper: 1}
  y: {type: box, dimension: 1, lower: -1, upper: 1}
  phases:
  - rounds: 1
    P:
    - [1]
    Q:
    - [1]
    a: [-0.25]
  drift: 0.0
  noise: 0.0
  switches: 0
rounds: 4000000
learners:
- {type: ogda, label: ogda}
metrics:
- {type: sdual-gap}
seed: 0
seeds: 1
checkpoints: 1
spacing: even
