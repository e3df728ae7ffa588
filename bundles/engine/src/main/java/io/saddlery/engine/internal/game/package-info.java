/** A run's game: its creation, its cumulative saddle points and the checks on what is played. Uses {@code scope}. */
@NullMarked
package io.saddlery.engine.internal.game;

import org.jspecify.annotations.NullMarked;
