/** Online learners for one player or for both, and the feedback that they receive. */
@Export
@Version("0.2.0")
@NullMarked
package io.saddlery.api.learner;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
