/** The entry points: plans and plays experiments, solves games and starts live sessions. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.engine;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
