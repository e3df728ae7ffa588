/** Compiles a lone source with the JDK's compiler, and wraps it with bnd. */
@NullMarked
package io.saddlery.compiler;

import org.jspecify.annotations.NullMarked;
