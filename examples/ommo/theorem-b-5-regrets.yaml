# Theorem B.5: the dual-gap bounds dne-regret, and the sum of the players' regrets, whoever plays.
# The learners are the baselines for a drifting game.
game: {type: quadratic, drift: 0.002}
rounds: 5000
learners: [ogda, extragradient, optimistic-gradient, proximal-point, follow-the-leader, agda, mmflh-causal]
metrics: [dual-gap, dne-regret, regret-x, regret-y]
