# Appendix F's conjecture: on unit balls with Gaussian noise, the rate does not depend on the dimension.
# Every game here has a coupling of norm 1. The theory preset, whose eta grows with d, is shown beside it.
game:
  type: quadratic
  x: {type: ball, dimension: 2}
  y: {type: ball, dimension: 2}
  curvature: 0
rounds: 100
learners:
  - {type: oftpl, noise: gaussian, samples: 100}
  - {type: oftpl, preset: theory}
metrics: [average-gap]
checkpoints: 1
seeds: 5
sweep:
  game.x.dimension,game.y.dimension: [2, 8, 32, 128, 256]
