/** Game trees, and their strategy sets in sequence form. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.api.tree;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
