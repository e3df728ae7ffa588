# y names one of five numbers, and the payoff is higher the closer x's choice is to it; x minimises it.
# On a finite set, Gumbel noise at each point makes the learner optimistic exponential weights.
game:
  type: formula
  x: {type: finite, points: [1, 2, 3, 4, 5]}
  y: {type: finite, points: [1, 2, 3, 4, 5]}
  payoff: 1/(1 + abs(x - y))
rounds: 500
learners:
  - {type: oftpl-mixed, noise: gumbel}
  - oftpl-mixed
metrics: [average-payoff, average-gap, total-variation]
