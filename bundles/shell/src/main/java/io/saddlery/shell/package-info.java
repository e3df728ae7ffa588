/** The commands, written once for the command line and the Felix shell. */
@Export
@Version("0.1.0")
@NullMarked
package io.saddlery.shell;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
