game: {type: affine-vi, drift: 0.05, noise: 0.2, switches: 1}
learners: [{type: extragradient, step: 0.05}]
metrics: [path-length]
rounds: 20
checkpoints: 1
seed: 7
