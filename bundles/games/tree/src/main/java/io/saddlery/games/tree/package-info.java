/** Game trees: the built-in games, Gambit files and their solver. */
@NullMarked
package io.saddlery.games.tree;

import org.jspecify.annotations.NullMarked;
