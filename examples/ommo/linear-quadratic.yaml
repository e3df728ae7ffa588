# Appendix C.2: a controller against a disturbance, convex in neither gain, while the dynamics drift.
# agda follows the moving Riccati solution, so its dual-gap grows only with the drift.
game: {type: linear-quadratic, drift: 0.002, period: 200}
rounds: 400
learners: [agda]
metrics: [dual-gap, dne-regret]
