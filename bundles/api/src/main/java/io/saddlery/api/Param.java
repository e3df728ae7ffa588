package io.saddlery.api;

import io.saddlery.api.domain.Domain;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares one parameter, for parsing, validation, {@code describe}, the reference and the saved experiment.
 *
 * <p>Its type is {@code int}, {@code long}, {@code double}, {@code boolean}, {@code String}, an enum, {@code Path} (an
 * input file, which is resolved against the experiment's directory and hashed), {@code int[]}, {@code double[]}, {@code
 * double[][]}, a {@link Domain}, a {@link PluginSpec}, another such record, or a {@code List} or {@code Optional} of these. A
 * single value is accepted as a list of one. A parameter is required unless it is an {@code Optional} or has a {@link
 * #fallback}. The record's constructor may throw {@link BadInput}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Param {
    /** {@return the description, which for an optional parameter also says what happens without it} */
    String value();

    /** {@return the name in experiment files; by default the component's, with {@code stepX} written {@code step-x}} */
    String name() default "";

    /** {@return the default value as YAML, or the empty string if there is none} */
    String fallback() default "";

    /** {@return the minimum of a number, inclusive} */
    double min() default Double.NEGATIVE_INFINITY;

    /** {@return the maximum of a number, inclusive} */
    double max() default Double.POSITIVE_INFINITY;

    /** {@return whether a number must be greater than 0} */
    boolean positive() default false;

    /**
     * Replaces {@link Param} on a component that is itself a parameter record. Its parameters are then given beside the
     * others, not in a nested mapping, so that several plug-ins can share their declarations.
     */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.RECORD_COMPONENT)
    @interface Inline {}
}
