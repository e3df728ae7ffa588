# Appendix C.2: a policy learns to imitate an expert, against a critic who chooses the cost.
# The payoff is strongly concave for the critic, and not convex in the policy. agda's dual-gap grows only with the drift.
game: {type: lqr-imitation, drift: 0.002, period: 200}
rounds: 400
learners: [agda]
metrics: [dual-gap, dne-regret]
