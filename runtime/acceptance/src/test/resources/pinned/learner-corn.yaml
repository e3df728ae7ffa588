game: {type: portfolio, relatives: relatives.csv}
learners: [{type: corn, window: 2}]
metrics: [log-wealth]
rounds: 20
checkpoints: 1
seed: 7
