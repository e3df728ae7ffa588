/** The build step that packages the features for Apache Karaf. */
@NullMarked
package io.saddlery.karaf;

import org.jspecify.annotations.NullMarked;
