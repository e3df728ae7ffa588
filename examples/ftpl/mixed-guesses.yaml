# Theorem 4.2 for one player: on nonconvex losses too, regret depends on the error of the guess.
# The loss is a travelling wave with several local minima, so the previous loss is a good guess. With that guess the
# regret is negative: the learner beats every fixed point. Without a guess it grows as about √T.
game:
  type: formula
  x: {type: box, lower: -1, upper: 1}
  y: {type: finite, points: [0]}
  payoff: sin(3*x + 3*t/4)
rounds: 5000
learners:
  - {x: {type: oftpl-mixed, guess: last}, y: uniform}
  - {x: {type: oftpl-mixed, guess: none}, y: uniform}
metrics: [regret-x]
checkpoints: 10
