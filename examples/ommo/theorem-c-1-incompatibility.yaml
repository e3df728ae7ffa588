# Theorems 4.4 and C.1: two sequences share their first half, and on one of them
# every learner's sne-regret and regret-y add up to at least 0.032 T.
game: incompatibility
rounds: 2000
learners: [ogda, ommns, follow-the-leader]
metrics: [sne-regret, regret-x, regret-y]
sweep: {game.sequence: [1, 2]}
