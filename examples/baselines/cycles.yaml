# On f = xy, descent-ascent spirals outwards. Alternating updates stay on a closed orbit,
# and the optimistic method and extragradient converge to the saddle point at 0.
game: {type: bilinear, x: {type: free, dimension: 1}, y: {type: free, dimension: 1}}
rounds: 500
learners:
  - {type: gda, step: 0.1, start: &start {x: [1], y: [0]}, label: gda}
  - {type: gda, step: 0.1, updates: alternating, start: *start, label: alternating gda}
  - {type: optimistic-gradient, step: 0.1, start: *start, label: optimistic-gradient}
  - {type: extragradient, step: 0.1, start: *start, label: extragradient}
metrics: [operator-norm, last-distance]
