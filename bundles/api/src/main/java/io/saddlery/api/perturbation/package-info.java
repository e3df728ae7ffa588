/** The contract between perturbed-leader learners and the oracles that minimise their perturbed losses. */
@Export
@Version("0.2.0")
@NullMarked
package io.saddlery.api.perturbation;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
