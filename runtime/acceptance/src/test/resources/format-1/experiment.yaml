game:
  type: matrix
  payoffs:
  - [2, 0]
  - [0, 1]
  rows: maximise
  rounds-each: 1
  decimal: auto
rounds: 10
learners:
- x: {type: uniform}
  y: {type: uniform}
  label: uniform vs uniform
metrics:
- {type: regret-x}
seed: 0
seeds: 1
checkpoints: 2
spacing: even
