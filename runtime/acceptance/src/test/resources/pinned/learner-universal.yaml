game: {type: portfolio, relatives: relatives.csv}
learners: [{type: universal, samples: 30}]
metrics: [log-wealth]
rounds: 20
checkpoints: 1
seed: 7
