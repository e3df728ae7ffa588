# The real data are -1 and 1, evenly. The generator x emits a point, and the discriminator y centres a Gaussian test.
# A single point can never pass, but the mixed strategy recovers the data, and the distances to it fall.
game:
  type: formula
  x: {type: box, lower: -2, upper: 2}
  y: {type: box, lower: -2, upper: 2}
  payoff: (exp(-(y + 1)^2) + exp(-(y - 1)^2))/2 - exp(-(x - y)^2)
rounds: 300
learners: [oftpl-mixed]
metrics:
  - average-gap
  - {type: wasserstein, reference: {x: {points: [-1, 1]}}}
  - {type: mmd, bandwidth: 0.5, reference: {x: {points: [-1, 1]}}}
checkpoints: 20
