/**
 * The driver and worker sides of a cluster, inside the container. The Spark adapter outside it sees no bundle's
 * classes, so tasks and results are exchanged as JSON strings, through services with JDK types.
 */
@NullMarked
package io.saddlery.cluster;

import org.jspecify.annotations.NullMarked;
