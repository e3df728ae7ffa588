game: {type: matrix, random: gaussian, size: 2, rows: maximise, rounds-each: 1, decimal: auto}
rounds: 6
learners:
- {type: extragradient}
- {type: optimistic-hedge}
metrics:
- {type: last-gap}
- {type: ctrl-c}
seed: 0
seeds: 1
checkpoints: 2
spacing: even
sweep:
  learners.extragradient.step: [0.01, 0.1]
  learners.optimistic-hedge.eta: [0.3, 3]
