# Theorem 5.1 on a random matrix game: with as many samples as rounds, oftpl's gap falls as 1/T.
# Plain ftpl, which makes no guess, falls as about 1/√T. The spread over the seeds is appendix G's subject.
game: {type: matrix, random: uniform, size: 30}
rounds: 50
learners:
  - {type: oftpl, samples: 50}
  - {type: ftpl, samples: 50}
metrics: [average-gap]
checkpoints: 1
seeds: 20
sweep:
  rounds,learners.samples: [50, 100, 200, 400, 800]
