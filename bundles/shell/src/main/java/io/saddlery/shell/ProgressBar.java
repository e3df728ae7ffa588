package io.saddlery.shell;

import io.saddlery.engine.run.Control;
import java.util.function.Supplier;

/** An experiment's progress and the time left. */
final class ProgressBar implements Supplier<String> {
    private static final int WIDTH = 30;
    private static final double WARM_UP_SECONDS = 1;

    private final Control control;
    private final long start = System.nanoTime();

    /** The rate excludes the first second, which includes the warm-up and the restored progress of a resumed run. */
    private double warmUpFraction;

    private double warmUpSeconds;

    ProgressBar(Control control) {
        this.control = control;
    }

    @Override
    public synchronized String get() {
        double fraction = control.progress();
        double seconds = (System.nanoTime() - start) * 1e-9;
        if (seconds < WARM_UP_SECONDS) {
            warmUpFraction = fraction;
            warmUpSeconds = seconds;
        }
        int filled = (int) (fraction * WIDTH);
        String bar = "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + (int) (100 * fraction) + "%";
        return fraction > warmUpFraction && fraction < 1
                ? bar + ", "
                        + TextLayout.formatDuration(
                                (1 - fraction) * (seconds - warmUpSeconds) / (fraction - warmUpFraction))
                        + " left"
                : bar;
    }
}
