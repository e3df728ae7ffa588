# Theorems 3.12 and B.8: vi-regret grows as ln T. Fifty firms choose quantities, while demand oscillates too fast to track.
# The market is low-rank monotone with one block for each firm, which is what vi-newton assumes.
game: {type: cournot, firms: 50, drift: 0.2, period: 4}
rounds: 20000
spacing: log
learners: [vi-newton, ogda]
metrics: [vi-regret, saddle-distance]
