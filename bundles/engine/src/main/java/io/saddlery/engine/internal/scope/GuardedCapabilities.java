package io.saddlery.engine.internal.scope;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.CapabilityProvider;
import io.saddlery.api.Key;
import io.saddlery.api.WorkerPool;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;

/** Capabilities as one plug-in sees them: guarded against unplayed rounds, with errors that name that plug-in. */
public final class GuardedCapabilities implements Capabilities {
    private final CapabilityResolver resolver;
    private final Requester requester;
    private final String qualifier;
    private final Optional<LongConsumer> roundCheck;
    private final Optional<GradientCounter> gradientCounter;

    /** A plug-in that requests capabilities, and the outcome of its requests. */
    public static final class Requester {
        private final String name;
        private final Set<Key<?>> grantedKeys = ConcurrentHashMap.newKeySet();
        private volatile boolean rejected;

        public Requester(String name) {
            this.name = name;
        }

        public Set<Key<?>> getGrantedKeys() {
            return grantedKeys;
        }

        /** Returns whether a capability that it requires is missing. */
        public boolean isRejected() {
            return rejected;
        }
    }

    /**
     * Creates a view of {@code resolver}.
     *
     * @param qualifier follows the capability's name in an error message, such as " for X"
     * @param roundCheck throws for a round that the plug-in may not read
     * @param gradientCounter counts the plug-in's gradient calls
     */
    public GuardedCapabilities(
            CapabilityResolver resolver,
            Requester requester,
            String qualifier,
            Optional<LongConsumer> roundCheck,
            Optional<GradientCounter> gradientCounter) {
        this.resolver = resolver;
        this.requester = requester;
        this.qualifier = qualifier;
        this.roundCheck = roundCheck;
        this.gradientCounter = gradientCounter;
    }

    /** Creates a view in which every round may be read. */
    public GuardedCapabilities(CapabilityResolver resolver, Requester requester) {
        this(resolver, requester, "", Optional.empty(), Optional.empty());
    }

    @Override
    public <T> Optional<T> find(Key<T> key) {
        return resolver.find(key).map(capability -> {
            requester.grantedKeys.add(key);
            T counted = gradientCounter
                    .map(counter -> counter.wrap(key, capability))
                    .orElse(capability);
            return roundCheck.map(check -> key.guard(counted, check)).orElse(counted);
        });
    }

    @Override
    public boolean has(Key<?> key) {
        return resolver.has(key);
    }

    @Override
    public <T> T require(Key<T> key) {
        return find(key).orElseThrow(() -> reject(key));
    }

    /** Marks the requester as rejected, and returns the error for the missing capability. */
    public BadInput reject(Key<?> key) {
        requester.rejected = true;
        return new BadInput(requester.name + " needs " + key + qualifier + ", and " + resolver.explainAbsence(key));
    }

    @Override
    public Optional<String> findDenialReason(Key<?> key) {
        return resolver.findDenialReason(key);
    }

    @Override
    public Capabilities of(CapabilityProvider subject) {
        CapabilityResolver other = resolver.of(subject);
        return other.equals(resolver) ? this : new GuardedCapabilities(other, requester);
    }

    @Override
    public WorkerPool workerPool() {
        return resolver.workerPool();
    }
}
