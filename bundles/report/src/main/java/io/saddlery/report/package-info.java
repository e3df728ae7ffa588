/** Saved results and the report page. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.report;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
