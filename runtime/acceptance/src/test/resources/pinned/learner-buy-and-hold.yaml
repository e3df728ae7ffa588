game: {type: portfolio, relatives: relatives.csv}
learners: [buy-and-hold]
metrics: [log-wealth]
rounds: 20
checkpoints: 1
seed: 7
