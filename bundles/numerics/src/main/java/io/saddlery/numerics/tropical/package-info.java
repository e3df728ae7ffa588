/** Kernels of shortest-path searches, in which products are sums and sums are minima. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.numerics.tropical;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
