package io.saddlery.oracles.generic;

import io.saddlery.api.Figure;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Reports the bounds periodically to the caller's listener, and tests the stop criteria. */
final class StopCondition implements Predicate<SolutionCandidate> {
    private static final long REPORT_NANOS = 50_000_000;

    private final StopCriteria goal;
    private final Function<SolutionCandidate, Figure> bounds;
    private Optional<Solution.Stop> stop = Optional.empty();
    private long nextReport = System.nanoTime();
    private long calls;
    private long nextCheck;

    StopCondition(StopCriteria goal, Function<SolutionCandidate, Figure> bounds) {
        this.goal = goal;
        this.bounds = bounds;
    }

    @Override
    public boolean test(SolutionCandidate best) {
        // The gap is checked by count and never by the clock, so that the answer does not depend on timing.
        if (goal.gap() > 0 && calls++ >= nextCheck) {
            nextCheck = calls + calls / 8;
            Figure value = bounds.apply(best);
            if (value.upper() - value.lower() <= goal.gap()) {
                stop = Optional.of(Solution.Stop.GAP);
                return true;
            }
        }
        if (System.nanoTime() - nextReport >= 0) {
            Figure value = bounds.apply(best);
            stop = goal.listener().onProgress(value.lower(), value.upper());
            nextReport = System.nanoTime() + REPORT_NANOS;
        }
        return stop.isPresent();
    }

    /** The reason for an early stop, if any. */
    Optional<Solution.Stop> getStopReason() {
        return stop;
    }
}
