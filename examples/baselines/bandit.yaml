# Bandit against full information. exp3-ix sees only the payoff of one pair of drawn actions, and its gap falls as 1/√T,
# like that of hedge but from higher up. optimistic-hedge sees whole gradients and predicts them, and its gap falls as 1/T.
game: {type: matrix, random: gaussian, size: 10}
rounds: 100000
learners: [exp3-ix, hedge, optimistic-hedge]
metrics: [exploitability]
seeds: 5
spacing: log
