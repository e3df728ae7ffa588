/** A run's specification and result, and the handles that cancel, save and distribute it. Uses no private layer. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.engine.run;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
