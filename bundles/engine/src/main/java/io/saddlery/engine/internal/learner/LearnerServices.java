package io.saddlery.engine.internal.learner;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.learner.BatchRunner;
import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.internal.feedback.FeedbackChannel;
import io.saddlery.engine.internal.feedback.ObservedCapabilities;
import io.saddlery.engine.internal.game.GameInstance;
import io.saddlery.engine.internal.scope.CapabilityResolver;
import io.saddlery.engine.internal.scope.GradientCounter;
import io.saddlery.engine.run.Distributor;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;

/** What the learners of one run share: the look-ahead check, cost counters, theorem bounds and batch jobs. */
public final class LearnerServices implements Stateful {
    private final GameInstance game;
    private final FeedbackChannel channel;
    private final CapabilityResolver visibleCapabilities;
    private final LongSupplier currentRound;
    private final Distributor distributor;
    private final GradientCounter gradientCounter;
    private final Map<String, AtomicLong> counters = new ConcurrentHashMap<>();
    private final Map<String, ParallelDepthCounter> depthCounters = new ConcurrentHashMap<>();
    private final Map<String, Guarantee> guarantees = new HashMap<>();
    private final Map<Seat, LongToDoubleFunction> averageWeights = new EnumMap<>(Seat.class);
    private final List<BatchRunner.Job> jobs = new ArrayList<>();
    private volatile boolean randomized;
    private volatile boolean alternating;

    /** A theorem's bound on a metric, as a function of the round. */
    public record Guarantee(String theorem, LongToDoubleFunction bound) {}

    public LearnerServices(
            GameInstance game,
            FeedbackChannel channel,
            LongSupplier currentRound,
            Distributor distributor,
            GradientCounter gradientCounter) {
        this.channel = channel;
        visibleCapabilities = ObservedCapabilities.restrict(game.getCapabilities(), channel);
        this.gradientCounter = gradientCounter;
        this.game = game;
        this.currentRound = currentRound;
        this.distributor = distributor;
    }

    GameInstance getGame() {
        return game;
    }

    FeedbackChannel getChannel() {
        return channel;
    }

    /** Returns the game's capabilities that the feedback model lets a learner use. */
    public CapabilityResolver getVisibleCapabilities() {
        return visibleCapabilities;
    }

    /** Returns the check that keeps a learner from unplayed rounds. A game that an ensemble builds needs none. */
    Optional<LongConsumer> createRoundCheck(PluginEntry learner, CapabilityResolver capabilities) {
        if (!learner.hasTrait(Descriptor.Trait.CLAIRVOYANT)) {
            return capabilities.equals(visibleCapabilities) ? Optional.of(this::checkPlayed) : Optional.empty();
        }
        if (game.isLive() || game.isAdaptive()) {
            throw new BadInput(learner.name() + " reads all the rounds in advance, and "
                    + (game.isLive() ? "live rounds do not exist yet" : "this game makes its rounds from the play")
                    + "; choose a learner that is not clairvoyant");
        }
        return Optional.empty();
    }

    /** Returns the counter of gradient calls. A game that an ensemble builds has none, as it calls the counted game. */
    Optional<GradientCounter> findGradientCounter(CapabilityResolver capabilities) {
        return capabilities.equals(visibleCapabilities) ? Optional.of(gradientCounter) : Optional.empty();
    }

    private void checkPlayed(long round) {
        if (round > currentRound.getAsLong()) {
            throw new RunFailure(
                    "it looked ahead at " + (round == Long.MAX_VALUE ? "the game's data" : "round " + round)
                            + ", which only a learner that declares itself clairvoyant may do");
        }
    }

    LongConsumer getCounter(String name) {
        return counters.computeIfAbsent(name, _ -> new AtomicLong())::addAndGet;
    }

    LongConsumer createDepthCounter(String name) {
        return depthCounters
                .computeIfAbsent(name, _ -> new ParallelDepthCounter(currentRound, getCounter(name)))
                .addLearner();
    }

    public Map<String, Long> getCosts() {
        Map<String, Long> costs = new TreeMap<>();
        counters.forEach((name, count) -> costs.put(name, count.get()));
        return costs;
    }

    void markRandomized() {
        randomized = true;
    }

    void markAlternating() {
        alternating = true;
    }

    void setAverageWeight(Seat seat, LongToDoubleFunction weight) {
        averageWeights.put(seat, weight);
    }

    /** Returns the weight of each round in a player's average strategy. */
    public LongToDoubleFunction getAverageWeight(Seat seat) {
        return averageWeights.getOrDefault(seat, _ -> 1);
    }

    void addGuarantee(String metric, Guarantee guarantee) {
        guarantees.put(metric, guarantee);
    }

    /**
     * Finds the learner's bound on a metric. Bounds assume exact feedback at the play. A bound for a randomized learner assumes that each round is chosen
     * independently of that round's draws, so none applies against a game that sees the current play.
     */
    public Optional<Guarantee> findGuarantee(String metric) {
        return Optional.ofNullable(guarantees.get(metric))
                .filter(_ -> channel.isExact() && !alternating)
                .filter(_ -> !randomized
                        || !game.getCapabilities()
                                .find(Adversary.KEY)
                                .map(Adversary::seesCurrentPlay)
                                .orElse(false));
    }

    /** Returns a job by its position in the order of creation, which is the same on every machine. */
    public BatchRunner.Job getJob(int index) {
        return jobs.get(index);
    }

    BatchRunner distributeJob(BatchRunner.Job job, BatchRunner local) {
        jobs.add(job);
        return distributor.distribute(jobs.size() - 1, job, local);
    }

    @Override
    public void persist(State state) {
        new TreeMap<>(counters).forEach((name, count) -> count.set(state.count(name, count.get())));
    }
}
