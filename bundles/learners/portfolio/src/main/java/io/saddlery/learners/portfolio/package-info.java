/** Portfolio baselines. */
@NullMarked
package io.saddlery.learners.portfolio;

import org.jspecify.annotations.NullMarked;
