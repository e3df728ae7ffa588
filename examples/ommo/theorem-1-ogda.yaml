# Theorem 1: on strongly convex-concave games, ogda's sdual-gap grows as ln T.
# With the paper's step the run reports the bound (L₀²/2λ)(1 + ln T); the default caps the first steps.
game: {type: quadratic, noise: 1}
rounds: 100000
spacing: log
learners:
  - {type: ogda, preset: theory}
  - ogda
metrics: [sdual-gap, regret-x, regret-y]
