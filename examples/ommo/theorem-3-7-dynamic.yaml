# Theorems 3.7 and B.4: given the cumulative saddle point, mmflh keeps dsp-regret to O(√(T V_T ln T)), while that of
# its base learner grows as T. Five switches keep V_T fixed. Each horizon is a run, because it has its own saddle point.
game: {type: quadratic, switches: 5}
checkpoints: 1
learners:
  - mmflh
  - {type: mmflh, base: ommns}
  - ogda
metrics: [dsp-regret, gap-variation]
sweep: {rounds: [1000, 4000, 16000]}
