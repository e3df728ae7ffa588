/** The commands in the Gogo shell of a container that {@code saddle} did not launch, such as Felix or Karaf. */
@NullMarked
package io.saddlery.gogo;

import org.jspecify.annotations.NullMarked;
