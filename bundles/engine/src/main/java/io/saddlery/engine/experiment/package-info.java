/** Experiment files, overrides and sweeps. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.engine.experiment;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
