/** YAML and JSON as plain maps and lists. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.engine.text;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
