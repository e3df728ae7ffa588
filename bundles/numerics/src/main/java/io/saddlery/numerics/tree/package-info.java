/** Counterfactual regret minimisation on treeplexes. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.numerics.tree;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
