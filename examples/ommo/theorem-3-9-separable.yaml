# Theorems 3.9 and B.6: with no coupling, dsp-regret and dual-gap are equal.
# With coupling neither bounds the other.
game: {type: quadratic, switches: 3}
rounds: 4000
learners: [mmflh, mmflh-causal]
metrics: [dsp-regret, dual-gap]
sweep: {game.coupling: [0, 2]}
