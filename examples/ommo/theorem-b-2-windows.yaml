# Theorems B.2 and B.3: mmflh's regret over a window is polylogarithmic in the window's length; ogda's is linear.
# The first two learners meet the hypotheses and report the bounds; the third is the default.
game:
  type: quadratic
  x: {type: box, dimension: 1}
  y: {type: box, dimension: 1}
  condition: 1
  coupling: 0.5
  switches: 3
rounds: 16000
checkpoints: 1
learners:
  - {type: mmflh, preset: theory, base: {type: ommns, preset: theory}}
  - {type: mmflh, preset: theory, base: {type: ogda, preset: theory}}
  - mmflh
  - ogda
metrics: [{type: sasp-regret, window: 1000}]
sweep: {"metrics[0].window": [1000, 4000]}
