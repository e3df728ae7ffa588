package io.saddlery.engine;

import io.saddlery.api.BadInput;
import io.saddlery.api.Figure;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.LiveInput;
import io.saddlery.engine.experiment.Settings;
import io.saddlery.engine.failure.FailureBoundary;
import io.saddlery.engine.internal.game.GameInstance;
import io.saddlery.engine.internal.loop.RoundLoop;
import io.saddlery.engine.internal.scope.FailureMessages;
import io.saddlery.engine.internal.scope.RunScope;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.numerics.Vectors;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A learner played live: the caller reads each round's strategies, then supplies that round's data. Invalid data throws
 * {@link BadInput} and changes nothing. A plug-in's failure throws {@link RunFailure}, and ends the session.
 */
public final class Session implements Stateful {
    /** Learners sum squared gradients, and an overflow would set their step sizes to zero permanently. */
    private static final double MAX_GRADIENT_ENTRY = 1e100;

    private final String experimentName;
    private final RunScope scope;
    private final RoundLoop loop;
    private final Optional<LiveInput> liveInput;
    private final Optional<LiveMetrics> metrics;

    Session(String experimentName, RunScope scope, Settings settings) {
        if (settings.learners().size() != 1) {
            throw BadInput.at(
                    "learners",
                    "live play takes one learner, not " + settings.learners().size());
        }
        this.experimentName = experimentName;
        this.scope = scope;
        GameInstance game = new GameInstance(scope, settings.game().config(), OptionalLong.empty(), true);
        loop = new RoundLoop(game, settings, 0, Distributor.LOCAL);
        liveInput = game.getCapabilities().find(LiveInput.KEY);
        if (liveInput.isEmpty() && loop.getLearnerConfig().readsRounds()) {
            throw BadInput.at(
                    "learners[0]",
                    explainInsufficientGradients()
                            + ", and this game takes no other line; choose a learner that needs no more");
        }
        metrics = settings.metrics().filter(specs -> !specs.isEmpty()).map(_ -> new LiveMetrics(loop, settings));
        loop.play();
    }

    /** Returns the round that {@link #play} is for, from 1. */
    public long round() {
        return loop.getRound() + 1;
    }

    /** Returns a copy of a player's strategy for the next round. */
    public Strategy play(Seat seat) {
        return loop.getStrategy(seat).copy();
    }

    /** Returns the kinds of data that {@link #feed} accepts, such as "prices". */
    public List<String> kinds() {
        return liveInput.map(LiveInput::inputKeys).orElse(List.of());
    }

    /** Ends the round with its data: a matrix, or a vector as one row. */
    public void feed(String kind, double[]... rows) {
        if (!kinds().contains(kind)) {
            throw new BadInput(NameSuggester.describeUnknown(
                    "key",
                    kind,
                    Stream.concat(kinds().stream(), Stream.of("gradient")).toList()));
        }
        if (FailureMessages.callPlugins(
                scope,
                "the game failed to read the " + kind,
                () -> TreeValues.callAtKey(kind, () -> liveInput.orElseThrow().accept(round(), kind, rows)))) {
            finishRound(() -> {});
        }
    }

    /** Ends the round with the gradients ∇ₓf and ∇ᵧf at the play. */
    public void gradient(double[] x, double[] y) {
        if (loop.getLearnerConfig().readsRounds()) {
            throw new BadInput(explainInsufficientGradients() + "; send " + String.join(" or ", kinds()));
        }
        if (liveInput.isPresent() && metrics.filter(LiveMetrics::isEnabled).isPresent()) {
            throw new BadInput("the metrics need each round's data, so gradients are not enough; send "
                    + String.join(" or ", kinds()) + ", or remove 'metrics'");
        }
        checkGradient(Seat.X, x);
        checkGradient(Seat.Y, y);
        finishRound(() -> loop.setGradients(x, y));
    }

    private void checkGradient(Seat seat, double[] gradient) {
        int dimension = loop.getStrategy(seat).dimension();
        double maxEntry = Vectors.maxAbs(gradient);
        if (maxEntry > MAX_GRADIENT_ENTRY) {
            throw BadInput.at(
                    "gradient." + seat,
                    "has an entry of size " + maxEntry + ", over the limit of " + MAX_GRADIENT_ENTRY
                            + "; scale the payoff down");
        }
        if (gradient.length != dimension || !Vectors.allFinite(gradient)) {
            throw BadInput.at(
                    "gradient." + seat,
                    "needs " + dimension + " finite numbers, and has "
                            + (gradient.length == dimension ? "a NaN" : gradient.length));
        }
    }

    private String explainInsufficientGradients() {
        return loop.getLearnerConfig().getName()
                + " evaluates the game away from its play, so gradients are not enough";
    }

    private void finishRound(Runnable supplyFeedback) {
        long round = round();
        FailureBoundary.call(
                () -> {
                    loop.reveal();
                    supplyFeedback.run();
                    loop.update();
                    metrics.ifPresent(LiveMetrics::measureRound);
                    loop.play();
                    return loop;
                },
                failure -> {
                    // Even BadInput ends the session here, because the learner's state has changed.
                    String prefix = loop.getLearnerConfig().getName() + " failed in round " + round;
                    throw new RunFailure(FailureMessages.format(scope, prefix, failure), failure);
                });
    }

    /** Returns the experiment's {@code metrics} over the rounds played; empty before the first ends. */
    public Map<String, Figure> metrics() {
        return metrics.map(LiveMetrics::getFigures).orElse(Map.of());
    }

    /** Returns whether the restored state was saved without the experiment's {@code metrics}, which are then left out. */
    public boolean isMissingMetrics() {
        return metrics.filter(live -> !live.isEnabled()).isPresent();
    }

    public List<String> notes() {
        return scope.getNotes();
    }

    /** Returns what is needed to repeat the session. Each call hashes the input files. */
    public Provenance provenance() {
        Map<String, Object> config = new TreeMap<>(Map.of(
                "game",
                loop.getGame().getConfig(),
                "learners",
                List.of(loop.getLearnerConfig().toConfig()),
                "seed",
                scope.getSeed()));
        return Provenance.of(
                        experimentName,
                        config,
                        scope.getEnvironment().inputs().getFiles().values(),
                        scope.getBundleVersions())
                .withSources(scope.getEnvironment().inputs()::findSource);
    }

    @Override
    public void persist(State state) {
        FailureMessages.callPlugins(scope, "the session's state could not be saved or restored", () -> {
            loop.persist(state);
            metrics.ifPresent(live -> live.persist(state));
            return state;
        });
    }
}
