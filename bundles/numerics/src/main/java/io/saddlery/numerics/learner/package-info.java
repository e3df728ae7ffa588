/** Code that learners share: interface adapters, the expected operator and regret matching. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.numerics.learner;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
