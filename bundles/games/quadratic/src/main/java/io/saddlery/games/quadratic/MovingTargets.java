package io.saddlery.games.quadratic;

import io.saddlery.api.RunFailure;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Adversary;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;

/** The adaptive targets x* and y*: the play, shifted by 1 towards the other sign for x in even rounds and y in odd. */
final class MovingTargets implements AffineSequence, Adversary {
    private final double[][] matrix = {{2, 0}, {0, 2}};
    private final int memory;
    private final double[] targets;
    private long latestRound;

    MovingTargets(int memory) {
        this.memory = memory;
        targets = new double[2 * memory];
    }

    @Override
    public boolean seesCurrentPlay() {
        return true;
    }

    @Override
    public void observe(long round, Strategy x, Strategy y) {
        latestRound = round;
        targets[indexOf(round)] = computeTarget(x, round % 2 == 0);
        targets[indexOf(round) + 1] = computeTarget(y, round % 2 == 1);
    }

    private static double computeTarget(Strategy play, boolean moved) {
        double mean = 0;
        for (int i = 0; i < play.size(); i++) {
            mean += play.weight(i) * play.atom(i)[0];
        }
        return moved ? mean + (mean < 0 ? 1 : -1) : mean;
    }

    private int indexOf(long round) {
        if (round > latestRound) {
            throw new RunFailure("round " + round + " of this game depends on its play, but the latest round played is "
                    + latestRound);
        }
        if (round <= latestRound - memory) {
            throw new RunFailure("round " + round + " is older than the game's memory of " + memory
                    + " rounds; raise 'memory', or shorten the window");
        }
        return 2 * (int) ((round - 1) % memory);
    }

    @Override
    public double offset(long round, double[] out) {
        double x = targets[indexOf(round)];
        double y = targets[indexOf(round) + 1];
        out[0] = -2 * x;
        out[1] = -2 * y;
        return x * x - y * y;
    }

    @Override
    public double[][] matrix(int phase) {
        return matrix;
    }

    @Override
    public Curvature curvature() {
        return new Curvature(2, "");
    }

    @Override
    public double spectralNormBound() {
        return 2;
    }

    @Override
    public List<double[]> extremeOffsets(int phase) {
        return List.of(new double[] {2, 2}, new double[] {2, -2}, new double[] {-2, 2}, new double[] {-2, -2});
    }

    @Override
    public void persist(State state) {
        latestRound = state.count("latest", latestRound);
        double[] used = Arrays.copyOf(targets, 2 * (int) Math.min(latestRound, memory));
        state.array("targets", used);
        Vectors.copy(used, targets);
    }
}
