/** Chooses between inline and parallel execution. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.numerics.parallel;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
