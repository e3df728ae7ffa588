# Stochastic extragradient on a strongly convex-concave game. With a constant step, the last play
# stalls at a distance proportional to sigma. The default step decreases, and gets closer.
game: {type: quadratic, x: {type: box, dimension: 5, lower: -1, upper: 1}, y: {type: ball, dimension: 5, radius: 1}, seed: 1}
feedback: gaussian
rounds: 10000
learners: [{type: extragradient, step: 0.2}, extragradient]
metrics: [last-distance, average-gap]
sweep: {feedback.sigma: [0.01, 0.1, 1]}
seeds: 10
spacing: log
