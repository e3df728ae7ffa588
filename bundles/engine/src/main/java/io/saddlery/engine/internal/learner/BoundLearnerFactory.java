package io.saddlery.engine.internal.learner;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Key;
import io.saddlery.api.Seat;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.engine.catalog.BoundValue;
import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.catalog.PluginConfig;
import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.internal.feedback.FeedbackChannel;
import io.saddlery.engine.internal.scope.GuardedCapabilities;
import io.saddlery.engine.internal.scope.PluginContext;
import io.saddlery.engine.internal.scope.RunScope;
import io.saddlery.engine.text.TreeValues;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A learner plug-in with its parameters bound. It creates learners for one player or for both. */
final class BoundLearnerFactory {
    private static final List<String> RESERVED_KEYS = List.of("start", "label", "updates");
    private static final int MAX_SUGGESTIONS = 6;

    private final PluginEntry plugin;
    private final BoundValue<? extends Record> parameters;
    private final GuardedCapabilities.Requester requester;

    BoundLearnerFactory(RunScope scope, PluginConfig config) {
        plugin = scope.usePlugin(Kind.LEARNER, config.type());
        parameters = new PluginContext(scope, "learner").bindParameters(plugin.plugin(), config, RESERVED_KEYS);
        requester = new GuardedCapabilities.Requester(plugin.name());
    }

    PluginEntry getPlugin() {
        return plugin;
    }

    /** Returns the type and the parameters, including default values. */
    Map<String, Object> getConfig() {
        return TreeValues.asMap(parameters.config());
    }

    /** Returns whether its learners evaluate the game away from their play, which gradients alone do not allow. */
    boolean readsRounds() {
        return plugin.hasTrait(Descriptor.Trait.BANDIT)
                || (!plugin.hasTrait(Descriptor.Trait.TAKES_GRADIENTS)
                        && requester.getGrantedKeys().stream()
                                .anyMatch(key -> key.access() == Key.Access.PLAYED_ROUNDS));
    }

    Learner createLearner(LearnerBinding binding, DefaultPlayerContext.MemberBinder memberBinder) {
        LearnerFactory<?> factory = plugin.asService(LearnerFactory.class).orElseThrow();
        return checkNeeds(
                binding,
                List.of(Seat.values()),
                () -> create(factory, new DefaultPlayerContext.TwoPlayers(binding, plugin, requester, memberBinder)));
    }

    SeatLearner createSeatLearner(LearnerBinding binding, Seat seat) {
        SeatLearnerFactory<?> factory = plugin.asService(SeatLearnerFactory.class)
                .orElseThrow(() -> new BadInput(plugin.name() + " controls both players at once; name it alone"));
        return checkNeeds(
                binding,
                List.of(seat),
                () -> create(factory, new DefaultPlayerContext.OnePlayer(binding, plugin, requester, seat)));
    }

    private <P extends Record> Learner create(LearnerFactory<P> factory, LearnerContext context) {
        return factory.create(factory.descriptor().parameters().cast(parameters.value()), context);
    }

    private <P extends Record> SeatLearner create(SeatLearnerFactory<P> factory, SeatContext context) {
        return factory.create(factory.descriptor().parameters().cast(parameters.value()), context);
    }

    /** Creates a learner and checks its declared needs. The error for a missing capability suggests other learners. */
    private <T> T checkNeeds(LearnerBinding binding, List<Seat> seats, Supplier<T> constructor) {
        checkFeedback(binding, seats);
        try {
            T learner = constructor.get();
            for (Key<?> need : plugin.descriptor().needs()) {
                if (!requester.getGrantedKeys().contains(need) && !isAvailable(need, binding, seats)) {
                    throw new GuardedCapabilities(binding.capabilities(), requester).reject(need);
                }
            }
            return learner;
        } catch (BadInput e) {
            throw requester.isRejected()
                    ? new BadInput(e.problem() + suggestLearners(binding, seats), e).within(e.parameter())
                    : e;
        }
    }

    private void checkFeedback(LearnerBinding binding, List<Seat> seats) {
        FeedbackChannel channel = binding.services().getChannel();
        boolean bandit = plugin.hasTrait(Descriptor.Trait.BANDIT);
        if (!fitsFeedback(plugin, channel)) {
            String need = plugin.hasTrait(Descriptor.Trait.CLAIRVOYANT)
                    ? "the game's rounds in advance"
                    : bandit ? "its own losses" : "gradients";
            throw new BadInput(plugin.name() + " needs " + need + ", and " + channel.describeObservations()
                    + suggestLearners(binding, seats));
        }
        if (bandit && binding.member()) {
            throw new BadInput(
                    plugin.name() + " learns from its own losses, which an ensemble does not pass to its members");
        }
        if (bandit) {
            channel.enableLosses();
        }
    }

    private static boolean fitsFeedback(PluginEntry learner, FeedbackChannel channel) {
        return channel.isExact()
                || (!learner.hasTrait(Descriptor.Trait.CLAIRVOYANT)
                        && learner.hasTrait(Descriptor.Trait.BANDIT) == channel.hasOnlyLosses());
    }

    private String suggestLearners(LearnerBinding binding, List<Seat> seats) {
        List<String> names = binding.getScope().getEnvironment().plugins().listByKind(Kind.LEARNER).stream()
                .filter(other -> other != plugin && !other.descriptor().needs().isEmpty())
                .filter(other -> fitsFeedback(other, binding.services().getChannel()))
                .filter(other -> seats.size() > 1
                        || other.asService(SeatLearnerFactory.class).isPresent())
                .filter(other ->
                        other.descriptor().needs().stream().allMatch(need -> isAvailable(need, binding, seats)))
                // A learner that needs something of the domains is the likelier replacement, so those come first.
                .sorted(Comparator.comparing((PluginEntry other) -> other.hasTrait(Descriptor.Trait.BANDIT))
                        .thenComparing(
                                other -> other.descriptor().needs().stream().allMatch(binding.capabilities()::has)))
                .map(PluginEntry::name)
                .limit(MAX_SUGGESTIONS)
                .toList();
        return names.isEmpty()
                ? "; choose another learner"
                : "; " + String.join(", ", names) + (names.size() == 1 ? " fits" : " fit");
    }

    private static boolean isAvailable(Key<?> need, LearnerBinding binding, List<Seat> seats) {
        return binding.capabilities().has(need)
                || seats.stream()
                        .allMatch(seat -> binding.getDomainCapabilities(seat).has(need));
    }
}
