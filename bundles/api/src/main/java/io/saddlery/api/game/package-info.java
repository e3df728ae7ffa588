/** Games, sums of their rounds, and the solvers that find best responses and saddle points. */
@Export
@Version("0.3.0")
@NullMarked
package io.saddlery.api.game;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
