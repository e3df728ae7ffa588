/** The readers behind {@link io.saddlery.formats.MatrixFiles}, one for each format. */
@NullMarked
package io.saddlery.formats.matrix;

import org.jspecify.annotations.NullMarked;
