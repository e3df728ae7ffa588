/** The line protocol of live play, on top of {@code Session}. It knows nothing of files. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.engine.stream;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
