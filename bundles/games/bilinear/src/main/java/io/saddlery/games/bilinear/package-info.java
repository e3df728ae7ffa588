/** Bilinear games: Blotto, patrols, and any two domains. */
@NullMarked
package io.saddlery.games.bilinear;

import org.jspecify.annotations.NullMarked;
