# The figures for a paper: four learners over 20 seeds, on a noisy strongly convex-concave game.
# sdual-gap grows as ln T for ogda and ommns, and as √T for extragradient.
# The output directory gets report.html with the figures, and summary.tex with the table.
game:
  type: quadratic
  x: {type: box, dimension: 5, lower: -1, upper: 1}
  y: {type: ball, dimension: 5, radius: 1}
  noise: 1
rounds: 10000
learners: [ogda, ommns, extragradient, mmflh-causal]
metrics: [sdual-gap, regret-x, average-gap, saddle-distance]
seeds: 20
spacing: log
