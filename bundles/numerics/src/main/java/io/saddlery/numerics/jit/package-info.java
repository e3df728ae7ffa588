/** Switches from scalar to vector kernels once the JIT compiler has compiled them. Private to this bundle. */
@NullMarked
package io.saddlery.numerics.jit;

import org.jspecify.annotations.NullMarked;
