/** Boxes, simplices, balls and their exact projections. */
@NullMarked
package io.saddlery.oracles.convex;

import org.jspecify.annotations.NullMarked;
