# Section 5 asks for small dsp-regret without knowing the cumulative saddle point. That is impossible:
# these games share their first half, so each causal learner loses T/32 on one. Only mmflh can distinguish them.
game:
  type: quadratic
  x: {type: box, dimension: 1, lower: -2, upper: 2}
  y: {type: box, dimension: 1, lower: -2, upper: 2}
  phases:
    - {rounds: 2000, P: [[1]], A: [[1]], Q: [[1]], a: [-1]}
    - {rounds: 2000, P: [[1]], A: [[1]], Q: [[1]], a: [-1]}
rounds: 4000
learners: [mmflh, mmflh-causal, ogda]
metrics: [dsp-regret, dual-gap]
sweep: {"game.phases[1].a": [[-1], [1]]}
