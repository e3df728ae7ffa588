/** Local geometry of a domain or a game, from which learners choose the direction and length of a step. */
@Export
@Version("0.2.0")
@NullMarked
package io.saddlery.api.geometry;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
