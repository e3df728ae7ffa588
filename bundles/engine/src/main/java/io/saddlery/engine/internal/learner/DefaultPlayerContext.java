package io.saddlery.engine.internal.learner;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Key;
import io.saddlery.api.PluginSpec;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.learner.BatchRunner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.PlayerContext;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.internal.concurrent.LocalBatches;
import io.saddlery.engine.internal.scope.CapabilityResolver;
import io.saddlery.engine.internal.scope.GuardedCapabilities;
import io.saddlery.engine.internal.scope.PluginContext;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.function.LongToDoubleFunction;

/** The contexts of two-player and one-player learners, and what they share. */
abstract class DefaultPlayerContext extends PluginContext implements PlayerContext {
    final LearnerBinding binding;
    final PluginEntry plugin;
    final GuardedCapabilities.Requester requester;
    private final GuardedCapabilities game;

    private DefaultPlayerContext(
            LearnerBinding binding, PluginEntry plugin, GuardedCapabilities.Requester requester, String role) {
        super(binding.getScope(), role, binding.streams());
        this.binding = binding;
        this.plugin = plugin;
        this.requester = requester;
        game = new GuardedCapabilities(
                binding.capabilities(),
                requester,
                "",
                binding.services().createRoundCheck(plugin, binding.capabilities()),
                binding.services().findGradientCounter(binding.capabilities()));
    }

    @Override
    public final Capabilities game() {
        return game;
    }

    @Override
    public final OptionalLong horizon() {
        return binding.services().getGame().getHorizon();
    }

    @Override
    public final void assume(Key<?> functionClass) {
        game.findDenialReason(functionClass)
                .ifPresent(reason ->
                        note(plugin.name() + " assumes " + functionClass + ", which does not hold here: " + reason));
    }

    @Override
    public final void guarantee(String metric, String theorem, LongToDoubleFunction bound) {
        if (!binding.member()) {
            binding.services().addGuarantee(metric, new LearnerServices.Guarantee(theorem, bound));
        }
    }

    @Override
    public final LongConsumer counter(String name) {
        return binding.services().getCounter(name);
    }

    @Override
    public final LongConsumer depthCounter(String name) {
        return binding.services().createDepthCounter(name);
    }

    @Override
    public final BatchRunner createBatchRunner(BatchRunner.Job job) {
        BatchRunner local = new LocalBatches(job, game.workerPool());
        return binding.member() ? local : binding.services().distributeJob(job, local);
    }

    /** Binds the base learner of an ensemble to a game. */
    @FunctionalInterface
    interface MemberBinder {
        LearnerContext.LearnerBuilder bindMembers(PluginSpec learner, CapabilityResolver game);
    }

    /** The context of a learner that controls both players. */
    static final class TwoPlayers extends DefaultPlayerContext implements LearnerContext {
        private final MemberBinder memberBinder;

        TwoPlayers(
                LearnerBinding binding,
                PluginEntry plugin,
                GuardedCapabilities.Requester requester,
                MemberBinder memberBinder) {
            super(binding, plugin, requester, binding.role());
            this.memberBinder = memberBinder;
        }

        @Override
        public SeatContext seat(Seat seat) {
            return new OnePlayer(binding, plugin, requester, seat);
        }

        @Override
        public LearnerBuilder bindLearner(PluginSpec learner) {
            return memberBinder.bindMembers(learner, binding.capabilities());
        }

        @Override
        public LearnerBuilder bindLearner(PluginSpec learner, Game other) {
            return memberBinder.bindMembers(learner, binding.capabilities().of(other));
        }
    }

    /** The context of a learner that controls one player. */
    static final class OnePlayer extends DefaultPlayerContext implements SeatContext {
        private final Seat seat;
        private final Capabilities oracles;

        OnePlayer(LearnerBinding binding, PluginEntry plugin, GuardedCapabilities.Requester requester, Seat seat) {
            super(binding, plugin, requester, binding.role() + "/" + seat);
            this.seat = seat;
            oracles = new GuardedCapabilities(
                    binding.getDomainCapabilities(seat),
                    requester,
                    " for " + seat.name(),
                    Optional.empty(),
                    Optional.empty());
        }

        @Override
        public Seat seat() {
            return seat;
        }

        @Override
        public Domain domain() {
            return binding.getDomain(seat);
        }

        @Override
        public Capabilities oracles() {
            return oracles;
        }

        @Override
        public double[] start() {
            return binding.start().get(seat).clone();
        }

        @Override
        public void weightAverage(LongToDoubleFunction weight) {
            if (!binding.member()) {
                binding.services().setAverageWeight(seat, weight);
            }
        }
    }
}
