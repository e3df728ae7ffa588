/** Metrics, and the observers with which they accumulate a run. */
@Export
@Version("0.2.0")
@NullMarked
package io.saddlery.api.metric;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
