game: {type: cournot, firms: 4, period: 10}
learners: [{type: extragradient, step: 0.05}]
metrics: [path-length]
rounds: 20
checkpoints: 1
seed: 7
