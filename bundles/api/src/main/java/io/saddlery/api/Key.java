package io.saddlery.api;

import java.util.function.BiFunction;
import java.util.function.LongConsumer;

/**
 * Identifies a capability. Keys are compared by identity, so keep each in a constant; any bundle may define one.
 *
 * @param <T> the type of the capability
 */
public final class Key<T> {
    /** What a capability reveals about a game's rounds, and therefore when a learner may use it. */
    public enum Access {
        /** Reveals no round: a domain oracle or a function class, for example. */
        UNRESTRICTED,
        /**
         * Evaluates rounds by number. A learner may use it on the rounds that it has played, and a learner that holds
         * it cannot run on gradients alone.
         */
        PLAYED_ROUNDS,
        /** Controls the game or depends on all its rounds. Of learners, only a clairvoyant one may request it. */
        ALL_ROUNDS
    }

    private final Class<T> type;
    private final String description;
    private final Access access;
    private final BiFunction<T, LongConsumer, T> guard;

    private Key(Class<T> type, String description, Access access, BiFunction<T, LongConsumer, T> guard) {
        this.type = type;
        this.description = description;
        this.access = access;
        this.guard = guard;
    }

    /**
     * Creates a key with {@link Access#UNRESTRICTED} access.
     *
     * @param <T> the type of the capability
     * @param type the class of the capability
     * @param description completes "the learner needs ..." in error messages, such as "a projection"
     * @return a new key, distinct from every other
     */
    public static <T> Key<T> of(Class<T> type, String description) {
        return new Key<>(type, description, Access.UNRESTRICTED, (capability, _) -> capability);
    }

    /**
     * Creates a key with {@link Access#PLAYED_ROUNDS} access.
     *
     * @param <T> the type of the capability
     * @param type the class of the capability
     * @param description as in {@link #of}
     * @param guard wraps a capability so that it passes each round number to a check before it evaluates that round
     * @return a new key, distinct from every other
     */
    public static <T> Key<T> guarded(Class<T> type, String description, BiFunction<T, LongConsumer, T> guard) {
        return new Key<>(type, description, Access.PLAYED_ROUNDS, guard);
    }

    /**
     * Creates a key with {@link Access#ALL_ROUNDS} access. A request for it is checked as round {@code Long.MAX_VALUE}.
     *
     * @param <T> the type of the capability
     * @param type the class of the capability
     * @param description as in {@link #of}
     * @return a new key, distinct from every other
     */
    public static <T> Key<T> restricted(Class<T> type, String description) {
        return new Key<>(type, description, Access.ALL_ROUNDS, (capability, roundCheck) -> {
            roundCheck.accept(Long.MAX_VALUE);
            return capability;
        });
    }

    /** {@return the class of the capability} */
    public Class<T> type() {
        return type;
    }

    /** {@return the noun phrase that names the capability in error messages} */
    public String description() {
        return description;
    }

    /** {@return what the capability reveals about the game's rounds} */
    public Access access() {
        return access;
    }

    /**
     * Applies this key's {@link #access} level to a capability.
     *
     * @param capability the unguarded capability
     * @param roundCheck throws if the caller may not read the given round
     * @return the capability, or a wrapper that calls {@code roundCheck} before it evaluates a round
     */
    public T guard(T capability, LongConsumer roundCheck) {
        return guard.apply(capability, roundCheck);
    }

    @Override
    public String toString() {
        return description;
    }
}
