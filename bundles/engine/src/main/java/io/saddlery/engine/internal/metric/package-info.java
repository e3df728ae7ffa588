/** A run's metrics, its average strategies and its sampled trajectory. Uses {@code learner} and {@code game}. */
@NullMarked
package io.saddlery.engine.internal.metric;

import org.jspecify.annotations.NullMarked;
