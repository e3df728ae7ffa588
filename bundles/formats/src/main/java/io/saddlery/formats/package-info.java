/** Readers of tables, matrices and game files. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.formats;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
