/** Readers of binary tables, for the formats bundle. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.formats.binary;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
