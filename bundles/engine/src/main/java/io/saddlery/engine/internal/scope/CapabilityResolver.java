package io.saddlery.engine.internal.scope;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.CapabilityProvider;
import io.saddlery.api.Key;
import io.saddlery.api.Offers;
import io.saddlery.api.WorkerPool;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.Payoff;
import io.saddlery.engine.catalog.Plugins;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves a subject's capabilities: from its own offers first, then from the oracles' rules by rank. */
public class CapabilityResolver implements Capabilities, Offers {
    /** The lookups in progress. Rules may request one another's keys; a repeated lookup finds nothing, ending the cycle. */
    private static final ScopedValue<Lookup> ACTIVE_LOOKUP = ScopedValue.newInstance();

    private final RunScope scope;
    private final CapabilityProvider subject;
    private final Map<Key<?>, List<Function<Capabilities, ? extends Optional<?>>>> offers = new HashMap<>();
    private final Map<Key<?>, String> denials = new HashMap<>();

    private record Lookup(
            CapabilityResolver resolver,
            Key<?> key,
            @Nullable Lookup parent) {}

    public CapabilityResolver(RunScope scope, CapabilityProvider subject) {
        this.scope = scope;
        this.subject = subject;
        for (Key<?> selfKey : List.of(Game.KEY, Domain.KEY, Loss.KEY)) {
            if (selfKey.type().isInstance(subject)) {
                addOffer(selfKey, _ -> Optional.of(subject));
            }
        }
        derive(Operator.KEY, capabilities -> capabilities.find(Payoff.KEY).map(CapabilityResolver::toOperator));
        subject.offer(this);
    }

    /** Creates a resolver without offers, for a subclass that delegates to {@code source}. */
    protected CapabilityResolver(CapabilityResolver source, CapabilityProvider subject) {
        this.scope = source.scope;
        this.subject = subject;
    }

    /** The operator of a payoff f is (∇ₓf, −∇ᵧf). */
    private static Operator toOperator(Payoff payoff) {
        return (round, x, y, fx, fy) -> {
            payoff.gradient(round, x, y, fx, fy);
            Vectors.scale(-1, fy);
        };
    }

    @Override
    public <T> void supply(Key<T> key, Supplier<? extends T> supplier) {
        addOffer(key, _ -> Optional.of(supplier.get()));
    }

    @Override
    public <T> void derive(Key<T> key, Function<Capabilities, Optional<T>> derivation) {
        addOffer(key, derivation);
    }

    private void addOffer(Key<?> key, Function<Capabilities, ? extends Optional<?>> offer) {
        offers.computeIfAbsent(key, _ -> new ArrayList<>()).addFirst(offer);
    }

    @Override
    public void deny(Key<?> key, String reason) {
        denials.put(key, reason);
    }

    @Override
    public <T> Optional<T> find(Key<T> key) {
        Lookup parent = ACTIVE_LOOKUP.isBound() ? ACTIVE_LOOKUP.get() : null;
        for (Lookup lookup = parent; lookup != null; lookup = lookup.parent()) {
            if (lookup.resolver().equals(this) && lookup.key() == key) {
                return Optional.empty();
            }
        }
        return denials.containsKey(key)
                ? Optional.empty()
                : ScopedValue.where(ACTIVE_LOOKUP, new Lookup(this, key, parent))
                        .call(() -> resolve(key).map(key.type()::cast));
    }

    private Optional<?> resolve(Key<?> key) {
        for (Function<Capabilities, ? extends Optional<?>> offer : offers.getOrDefault(key, List.of())) {
            Optional<?> capability = offer.apply(this);
            if (capability.isPresent()) {
                return capability;
            }
        }
        for (Plugins.OracleRule candidate : scope.getEnvironment().plugins().getRules(key)) {
            Optional<?> capability = candidate.rule().derivation().apply(this);
            if (capability.isPresent()) {
                scope.usePlugin(candidate.oracle());
                return capability;
            }
        }
        return Optional.empty();
    }

    @Override
    public <T> T require(Key<T> key) {
        return find(key).orElseThrow(() -> new BadInput("this needs " + key + ", and " + explainAbsence(key)));
    }

    /** Returns the end of an error message, such as "birkhoff offers only a linear oracle". */
    protected String explainAbsence(Key<?> key) {
        String reason = findDenialReason(key).map(text -> " (" + text + ")").orElse("");
        if (!(subject instanceof Domain domain)) {
            return "no deployed bundle offers that for this " + (subject instanceof Game ? "game" : "loss") + reason;
        }
        List<String> offered = Stream.of(Projection.KEY, LinearOracle.KEY)
                .filter(this::has)
                .map(Key::description)
                .toList();
        return domain.name()
                + (offered.isEmpty() ? " offers none" : " offers only " + String.join(" and ", offered))
                + reason;
    }

    @Override
    public Optional<String> findDenialReason(Key<?> key) {
        return Optional.ofNullable(denials.get(key));
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Two equal subjects may still have separate state.
    public CapabilityResolver of(CapabilityProvider other) {
        return other == subject ? this : new CapabilityResolver(scope, other);
    }

    @Override
    public WorkerPool workerPool() {
        return scope.getEnvironment().workers();
    }
}
