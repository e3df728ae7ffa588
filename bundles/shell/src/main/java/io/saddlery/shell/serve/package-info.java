/** The protocol of {@code saddle serve}, and the plug-ins whose code runs in its client. */
@NullMarked
package io.saddlery.shell.serve;

import org.jspecify.annotations.NullMarked;
