/** Strategy sets, and the oracles and shapes that they offer as capabilities. */
@Export
@Version("0.2.0")
@NullMarked
package io.saddlery.api.domain;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
