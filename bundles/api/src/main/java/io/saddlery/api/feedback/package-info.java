/** Feedback models, which determine what the learners observe of each round. */
@Export
@Version("0.2.0")
@NullMarked
package io.saddlery.api.feedback;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
