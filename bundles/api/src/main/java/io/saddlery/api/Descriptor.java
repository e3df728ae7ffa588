package io.saddlery.api;

import java.util.List;
import java.util.Set;

/**
 * A plug-in's name, parameters and requirements.
 *
 * @param <P> the record that declares the parameters
 * @param name its name in experiment files: lower case, with hyphens
 * @param description one sentence
 * @param parameters a public record whose components are annotated with {@link Param}
 * @param needs the capabilities that it requires of the game, or of every domain that it plays on
 * @param traits its traits
 */
public record Descriptor<P extends Record>(
        String name, String description, Class<P> parameters, List<Key<?>> needs, Set<Trait> traits) {

    /** The parameters of a plug-in that has none. */
    public record None() {}

    /** A fact about a plug-in that changes how it is run, checked or reported. */
    public enum Trait {
        /** A learner that reads rounds before playing them. Every output marks it. */
        CLAIRVOYANT,
        /** A learner that evaluates rounds if it can, and also works when only gradients are available. */
        TAKES_GRADIENTS,
        /** A learner or metric that may allocate in a round, because it runs a solver or stores the round. */
        ALLOCATES,
        /** A metric that has a value only at the planned checkpoints, and none where a run is interrupted. */
        CHECKPOINTS_ONLY,
        /** A metric whose higher values are better, such as wealth. By default lower values are better. */
        HIGHER_IS_BETTER,
        /** A metric for which neither lower nor higher values are better. */
        UNRANKED,
        /** A learner that reads its own loss in place of gradients, and so runs under bandit feedback. */
        BANDIT
    }

    /**
     * Describes a plug-in that has no requirements or traits yet.
     *
     * @param <P> the record that declares the parameters
     * @param name its name in experiment files
     * @param description one sentence
     * @param parameters the class of its parameters
     * @return the descriptor
     */
    public static <P extends Record> Descriptor<P> of(String name, String description, Class<P> parameters) {
        return new Descriptor<>(name, description, parameters, List.of(), Set.of());
    }

    /**
     * Describes a plug-in that has no parameters.
     *
     * @param name its name in experiment files
     * @param description one sentence
     * @return the descriptor
     */
    public static Descriptor<None> of(String name, String description) {
        return of(name, description, None.class);
    }

    /**
     * Replaces the required capabilities, which the engine checks before it creates the plug-in.
     *
     * @param keys all the required capabilities
     * @return a new descriptor
     */
    public Descriptor<P> needing(Key<?>... keys) {
        return new Descriptor<>(name, description, parameters, List.of(keys), traits);
    }

    /**
     * Replaces the traits.
     *
     * @param declared all the traits, without duplicates
     * @return a new descriptor
     */
    public Descriptor<P> with(Trait... declared) {
        return new Descriptor<>(name, description, parameters, needs, Set.of(declared));
    }
}
