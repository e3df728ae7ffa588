/** Best responses in nonconvex games. */
@NullMarked
package io.saddlery.oracles.search;

import org.jspecify.annotations.NullMarked;
