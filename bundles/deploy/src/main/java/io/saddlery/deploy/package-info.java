/** Hot deployment of jars, feature archives and single source files. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.deploy;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
