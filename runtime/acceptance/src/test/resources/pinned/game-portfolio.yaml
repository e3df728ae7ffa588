game: {type: portfolio, relatives: relatives.csv, manipulation: 0.02, fee: 0.001}
learners: [{type: extragradient, step: 0.05}]
metrics: [log-wealth]
rounds: 20
checkpoints: 1
seed: 7
