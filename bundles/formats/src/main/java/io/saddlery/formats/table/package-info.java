/** Files, rows and columns: the layer that every reader shares. It knows no kind of data. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.formats.table;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
