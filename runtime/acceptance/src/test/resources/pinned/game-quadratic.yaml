game: {type: quadratic, drift: 0.05, noise: 0.2, switches: 1}
learners: [{type: extragradient, step: 0.05}]
metrics: [average-payoff]
rounds: 20
checkpoints: 1
seed: 7
