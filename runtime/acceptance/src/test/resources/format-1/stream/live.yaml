{game: {x: {type: box, dimension: 1, lower: -1, upper: 1}}, learners: [{type: ogda, strong-convexity: 1}]}
