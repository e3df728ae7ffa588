game: tug
rounds: 500
learners: [momentum, {type: momentum, keep: 0}, ogda]
metrics: [last-gap, regret-x]
