/** The Felix shell, on a terminal or on a script. */
@NullMarked
package io.saddlery.console;

import org.jspecify.annotations.NullMarked;
