package io.saddlery.shell;

import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.report.Statistic;
import java.util.Optional;

/** Reports a solver's gap, and ends the solve at the time limit or on cancellation. */
final class GapProgressListener implements StopCriteria.ProgressListener {
    private final Invocation invocation;
    private final double timeLimitSeconds;
    private final long start = System.nanoTime();
    private volatile double gap = Double.POSITIVE_INFINITY;

    /** Without a terminal, a line is logged whenever the elapsed time has doubled. */
    private double nextLogSeconds = 1;

    GapProgressListener(Invocation invocation, double limit) {
        this.invocation = invocation;
        this.timeLimitSeconds = limit;
    }

    @Override
    public synchronized Optional<Solution.Stop> onProgress(double lower, double upper) {
        gap = upper - lower;
        double seconds = getElapsedSeconds();
        if (!invocation.terminal() && seconds >= nextLogSeconds) {
            invocation.err().println(formatStatus());
            nextLogSeconds = 2 * seconds;
        }
        if (invocation.handle().isCancelled()) {
            return Optional.of(Solution.Stop.INTERRUPTED);
        }
        return seconds >= timeLimitSeconds ? Optional.of(Solution.Stop.TIME_LIMIT) : Optional.empty();
    }

    String formatStatus() {
        double now = gap;
        return (Double.isFinite(now) ? "gap " + Statistic.formatDigits(now, 3) : "no bounds yet") + " after "
                + TextLayout.formatDuration(getElapsedSeconds());
    }

    private double getElapsedSeconds() {
        return (System.nanoTime() - start) * 1e-9;
    }
}
