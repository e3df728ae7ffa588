/** Multithreaded products and factorisations of large matrices. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.numerics.matrix;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
