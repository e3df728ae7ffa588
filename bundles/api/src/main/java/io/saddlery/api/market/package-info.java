/** The contract between portfolio games, and the learners and metrics that read prices. */
@Export
@Version("0.2.0")
@NullMarked
package io.saddlery.api.market;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
