game: {type: robust-logistic, file: samples.csv}
learners: [{type: extragradient, step: 0.05}]
metrics: [average-payoff]
rounds: 20
checkpoints: 1
seed: 7
