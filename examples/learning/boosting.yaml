# Boosting with decision stumps on synthetic samples: x reweights the examples, and y's average play is the classifier.
# `saddle solve` gives the classifier that maximises the minimum margin.
game: {type: boosting, file: synthetic-samples.csv}
rounds: 1000
learners: [oftpl, ogda]
metrics: [average-payoff, average-gap]
