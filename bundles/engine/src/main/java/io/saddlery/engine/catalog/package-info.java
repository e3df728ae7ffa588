/** The plug-ins that are deployed, and their parameters. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.engine.catalog;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
