# A nonconvex game whose equilibrium mixes four points on each side, with value 0.5581 per round.
# `saddle run` approaches it with and without the optimistic guess, and `saddle solve` computes it exactly.
game:
  type: formula
  x: {type: box, lower: -2.25, upper: 2.5}
  y: {type: box, lower: -2.5, upper: 1.75}
  payoff: cos((x - 0.1)*y)^2 + x*sin(3*x + y)
rounds: 300
learners:
  - oftpl-mixed
  - {type: oftpl-mixed, guess: none}
metrics: [average-payoff, average-gap]
checkpoints: 20
