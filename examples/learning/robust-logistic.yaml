# Logistic regression on synthetic samples, against an adversary who perturbs each feature by up to epsilon.
# As epsilon grows, the model drops the feature "fragile", which predicts well but is small.
game: {type: robust-logistic, file: synthetic-samples.csv, epsilon: 0}
rounds: 1000
learners: [ogda]
metrics: [average-payoff, average-gap]
sweep: {game.epsilon: [0, 0.05, 0.2]}
