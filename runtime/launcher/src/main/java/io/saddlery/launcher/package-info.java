/** Starts the container. Nothing here sees a bundle's classes: services are called through the JDK's interfaces. */
@NullMarked
package io.saddlery.launcher;

import org.jspecify.annotations.NullMarked;
