package io.saddlery.conformance.junit;

import io.saddlery.api.Plugin;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/** Runs the suite on a plug-in, and calls the method once for each {@code Finding}, which it should verify. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@TestTemplate
@ExtendWith(ConformanceExtension.class)
public @interface ConformanceTest {
    /** A component on the class path. */
    Class<? extends Plugin<?>> value();

    /** Experiment files that use it, whose parameters and games it is tested with. */
    String[] examples() default {};
}
