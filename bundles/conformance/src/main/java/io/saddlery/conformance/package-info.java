/** Tests of whether a plug-in satisfies its contract. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.conformance;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
