/** Separates the failures of plug-ins from those of the disk and the cluster. Depends only on the API. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.engine.failure;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
