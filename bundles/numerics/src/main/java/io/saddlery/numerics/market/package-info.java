/** The arithmetic of holding a portfolio, and the solver for the best rebalanced one. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.numerics.market;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
