game: {type: lqr-imitation, drift: 0.001, period: 10}
learners: [{type: extragradient, step: 0.000001}]
metrics: [average-payoff]
rounds: 20
checkpoints: 1
seed: 7
