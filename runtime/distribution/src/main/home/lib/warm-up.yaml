# The first command plays this once, to record in the AOT cache the classes that runs use.
rounds: 10
learners: [ogda, ommns, oftpl, {x: ogd, y: ftpl}]
checkpoints: 2
sweep:
  game:
    - {type: quadratic, x: {type: box, dimension: 2}, y: {type: simplex, dimension: 2}, noise: 0.1}
    - {type: matrix, random: gaussian, size: 3}
    - {type: formula, payoff: x^2 + x*y - y^2, x: {type: ball, dimension: 1}, y: {type: box, dimension: 1}}
    - {type: portfolio, prices: ../examples/data/synthetic-prices.csv, manipulation: 0.001}
