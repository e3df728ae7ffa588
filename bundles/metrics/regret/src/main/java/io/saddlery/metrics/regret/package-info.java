/** Regrets, gaps and variation measures. */
@NullMarked
package io.saddlery.metrics.regret;

import org.jspecify.annotations.NullMarked;
