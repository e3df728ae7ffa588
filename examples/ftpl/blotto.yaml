# Colonel Blotto with 100 troops and 20 fields: each side has about 5 x 10^21 splits, and 2,020 coordinates.
# The game is symmetric, so its value is 0. The saved results list splits to draw from, with their probabilities.
game: {type: blotto, troops: 100, fields: 20}
rounds: 1000
learners:
  - {type: oftpl, samples: 16}
metrics: [average-gap]
