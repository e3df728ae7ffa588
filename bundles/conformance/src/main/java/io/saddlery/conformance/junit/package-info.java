/** The conformance suite as a JUnit extension. */
@NullMarked
package io.saddlery.conformance.junit;

import org.jspecify.annotations.NullMarked;
