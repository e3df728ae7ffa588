# A drifting game typed as a formula, with x on a disc and y on a simplex.
# It is proven strongly convex-concave, so the figures are certified and ogda's bound is shown.
game:
  type: formula
  x: {type: ball, dimension: 2}
  y: {type: simplex, dimension: 3}
  payoff: (x1 - sin(t/50))^2 + x2^2 + exp(x1 + x2)/4 + x1*y1 - x2*y2 + cos(t/80)*y3 - y1^2 - y2^2 - y3^2
rounds: 2000
learners: [ogda, extragradient]
