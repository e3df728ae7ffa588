game: {type: quadratic, x: {type: box, dimension: 2, lower: -1, upper: 1}, y: {type: box, dimension: 2, lower: -1, upper: 1}, drift: 0.05, noise: 0.2}
learners: [anchored-extragradient]
metrics: [average-payoff, regret-x]
rounds: 20
checkpoints: 1
seed: 7
