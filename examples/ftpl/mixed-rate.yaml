# Theorem 5.2 on Parrilo's polynomial game: with as many samples as rounds, the gap falls as 1/T.
# Without the guess it is several times larger. Compare the means and the worst seeds along the sweep.
game:
  type: formula
  x: {type: box}
  y: {type: box}
  payoff: 2*x^2 + 2*x*y^2 + y - 5*x*y
rounds: 25
learners:
  - {type: oftpl-mixed, samples: 25}
  - {type: oftpl-mixed, samples: 25, guess: none}
metrics: [average-gap]
checkpoints: 1
seeds: 20
sweep:
  rounds,learners.samples: [25, 50, 100, 200]
