/** Strategy sets known through a linear oracle. */
@NullMarked
package io.saddlery.oracles.linear;

import org.jspecify.annotations.NullMarked;
