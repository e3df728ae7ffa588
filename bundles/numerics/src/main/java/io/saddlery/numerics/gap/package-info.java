/** Computations on one round of a game: its operator, best responses, duality gap and saddle point. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.numerics.gap;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
