# An evader crosses a small town on two-way streets, of which a defender watches two.
# The payoff is the expected number of sightings. The minimum cut has three streets, so the value is 2/3 per round.
game: {type: patrol, file: town.csv, directed: false, source: harbour, target: airfield, k: 2}
rounds: 1000
learners:
  - {type: oftpl, samples: 32}
metrics: [average-gap]
