/** Base classes for sums of losses, and a local search for the minima of a loss. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.numerics.loss;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
