/**
 * Function classes and their constants. F is the operator (∇ₓf, −∇ᵧf), z is x followed by y, and norms are Euclidean.
 * Certificates and theorem bounds rely on these declarations, so a game offers one only if it is proven.
 */
@Export
@Version("0.2.0")
@NullMarked
package io.saddlery.api.theory;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
