package io.saddlery.api;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A service that derives capabilities of games, domains and losses from the capabilities that they already have. */
public interface Oracle extends Plugin<Descriptor.None> {
    /** {@return the derivations that this oracle provides} */
    List<Rule<?>> rules();

    /**
     * One way to derive a capability. Games, domains and losses offer themselves under their own keys, so a derivation
     * starts by requesting one of those.
     *
     * @param <T> the type of the capability
     * @param key the capability's key
     * @param rank the priority: rules are tried in descending order of rank, then by the oracle's name
     * @param derivation creates a new instance, or returns empty if the rule does not apply
     */
    record Rule<T>(Key<T> key, int rank, Function<Capabilities, Optional<T>> derivation) {
        /** The rank of a rule that always applies, but gives estimates. */
        public static final int LAST_RESORT = 0;
        /** The rank of a rule that gives certified results from values, gradients and domain oracles alone. */
        public static final int GENERIC = 100;
        /** The rank of a rule that uses a special form, such as a matrix. */
        public static final int STRUCTURED = 200;
    }
}
