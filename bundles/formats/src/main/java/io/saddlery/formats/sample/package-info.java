/** The readers behind {@link io.saddlery.formats.Samples}. */
@NullMarked
package io.saddlery.formats.sample;

import org.jspecify.annotations.NullMarked;
