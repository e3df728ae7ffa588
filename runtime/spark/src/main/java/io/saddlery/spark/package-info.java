/** The adapter that {@code spark-submit} starts. Spark schedules, retries and ships; Felix runs in each JVM. */
@NullMarked
package io.saddlery.spark;

import org.jspecify.annotations.NullMarked;
