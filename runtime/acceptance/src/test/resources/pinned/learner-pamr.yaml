game: {type: portfolio, relatives: relatives.csv}
learners: [pamr]
metrics: [log-wealth]
rounds: 20
checkpoints: 1
seed: 7
