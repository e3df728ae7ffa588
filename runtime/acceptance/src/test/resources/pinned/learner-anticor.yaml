game: {type: portfolio, relatives: relatives.csv}
learners: [{type: anticor, window: 4}]
metrics: [log-wealth]
rounds: 20
checkpoints: 1
seed: 7
