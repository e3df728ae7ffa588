# Live play of a game that lives in your own program: only its domains are given here.
# Run `python3 client.py`, which sends the gradients. This file is for `saddle stream`, not for `run`.
game:
  x: {type: box, dimension: 2, lower: -1, upper: 1}
  y: {type: box, dimension: 2, lower: -1, upper: 1}
learners: [ogda]
