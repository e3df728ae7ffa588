package io.saddlery.numerics.learner;

/**
 * The two steps that all variants of regret matching (Hart and Mas-Colell, 2000) share. They work on the actions at
 * indices {@code from} (inclusive) to {@code to} (exclusive), so one array can hold many decision points. That range
 * must not be empty. Neither step allocates.
 */
public final class RegretMatching {
    private RegretMatching() {}

    /**
     * Writes each action's instantaneous regret: the expected loss of {@code strategy} minus the action's loss.
     *
     * @return the expected loss
     */
    public static double computeRegrets(double[] strategy, double[] losses, int from, int to, double[] regrets) {
        // Losses are taken relative to the first, so that equal losses give regrets of exactly 0.
        double offset = losses[from];
        double expected = 0;
        for (int i = from; i < to; i++) {
            expected += strategy[i] * (losses[i] - offset);
        }
        for (int i = from; i < to; i++) {
            regrets[i] = expected - (losses[i] - offset);
        }
        return offset + expected;
    }

    /**
     * Sets {@code strategy} proportional to the positive parts of {@code regrets}.
     *
     * @return false, leaving {@code strategy} unchanged, if no regret is positive
     */
    public static boolean matchRegrets(double[] regrets, int from, int to, double[] strategy) {
        double total = 0;
        for (int i = from; i < to; i++) {
            total += Math.max(0, regrets[i]);
        }
        if (total == 0) {
            return false;
        }
        for (int i = from; i < to; i++) {
            strategy[i] = Math.max(0, regrets[i]) / total;
        }
        return true;
    }
}
