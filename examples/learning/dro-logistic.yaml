# Logistic regression on synthetic samples, against an adversary who keeps only the worst fifth of them.
# The fitted model and its worst-case loss are saved with each run, and `saddle solve` gives the optimum.
game: {type: dro-logistic, file: synthetic-samples.csv, share: 0.2, standardise: true, intercept: true}
rounds: 1000
learners: [ogda, {type: oftpl, samples: 32}]
metrics: [average-payoff, average-gap]
