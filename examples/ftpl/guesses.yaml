# Theorem 4.1 for one player: regret depends on the error of the guess, not on the size of the losses.
# The best of two experts changes every 50 rounds, so the last gradient is nearly always right and gives negative
# regret. The mean gradient is a poor guess, and does about as badly as none.
game:
  type: quadratic
  x: {type: simplex, dimension: 2}
  y: {type: simplex, dimension: 1}
  phases:
    - {rounds: 50, a: [1, 0]}
    - {rounds: 50, a: [0, 1]}
rounds: 5000
learners:
  - {x: {type: oftpl, guess: last}, y: ftpl}
  - {x: {type: oftpl, guess: mean}, y: ftpl}
  - ftpl
  - online-frank-wolfe
metrics: [regret-x]
