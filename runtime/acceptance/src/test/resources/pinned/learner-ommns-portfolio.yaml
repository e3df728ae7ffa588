game: {type: portfolio, relatives: relatives.csv, manipulation: 0.02}
learners: [ommns]
metrics: [log-wealth]
rounds: 20
checkpoints: 1
seed: 7
