/** Noise for perturbed leaders: its distributions, its scale, and oracles that draw it as they minimise. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.numerics.perturbation;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
