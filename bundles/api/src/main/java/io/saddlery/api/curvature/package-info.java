/** Specialised curvature conditions, which games declare for the learners and solvers whose theory needs them. */
@Export
@Version("0.2.0")
@NullMarked
package io.saddlery.api.curvature;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
