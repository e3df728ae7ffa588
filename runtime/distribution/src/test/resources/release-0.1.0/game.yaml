game: {type: old-game, speed: 0.01}
rounds: 1000
learners: [ogd]
metrics: [sdual-gap, regret-x, regret-y]
