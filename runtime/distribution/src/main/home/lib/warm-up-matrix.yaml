# Large enough for the first-order solver, so that the AOT cache holds its classes.
game: {type: matrix, random: gaussian, size: 300}
