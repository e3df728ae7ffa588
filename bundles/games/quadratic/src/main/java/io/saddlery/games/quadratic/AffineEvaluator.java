package io.saddlery.games.quadratic;

import io.saddlery.api.Strategy;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.Payoff;
import io.saddlery.numerics.Vectors;

/** Evaluates the payoff and the operator of an affine game. An instance belongs to one thread. */
final class AffineEvaluator implements Payoff, Operator, AffineOperator {
    private final AffineRounds rounds;
    private final double[] z;
    private final double[] product;
    private final OffsetReader offsets;
    private final double[] meanX;
    private final double[] meanY;

    AffineEvaluator(GameStructure structure, AffineRounds rounds) {
        this.rounds = rounds;
        z = new double[structure.dimension()];
        product = new double[z.length];
        offsets = new OffsetReader(rounds, z.length);
        meanX = new double[structure.x().dimension()];
        meanY = new double[structure.y().dimension()];
    }

    /** Computes Mz and q_t, and returns the payoff at the origin. */
    private double computeTerms(long round, double[] x, double[] y) {
        Vectors.copy(x, z);
        System.arraycopy(y, 0, z, x.length, y.length);
        rounds.multiply(rounds.phase(round), z, product);
        return offsets.seek(round);
    }

    @Override
    public void apply(long round, double[] x, double[] y, double[] fx, double[] fy) {
        computeTerms(round, x, y);
        double[] offset = offsets.getValues();
        int start = offsets.getStart();
        for (int i = 0; i < x.length; i++) {
            fx[i] = product[i] + offset[start + i];
        }
        for (int j = 0; j < y.length; j++) {
            fy[j] = product[x.length + j] + offset[start + x.length + j];
        }
    }

    @Override
    public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
        apply(round, x, y, gx, gy);
        Vectors.scale(-1, gy);
    }

    @Override
    public double value(long round, double[] x, double[] y) {
        double value = computeTerms(round, x, y);
        double[] offset = offsets.getValues();
        int start = offsets.getStart();
        for (int i = 0; i < z.length; i++) {
            double term = z[i] * (0.5 * product[i] + offset[start + i]);
            value += i < x.length ? term : -term;
        }
        return value;
    }

    /** Only the bilinear term xᵀAy couples the players, so each is evaluated against the other's mean. */
    @Override
    public double expected(long round, Strategy x, Strategy y) {
        if (x.isPure() && y.isPure()) {
            return value(round, x.atom(0), y.atom(0));
        }
        x.mean(meanX);
        y.mean(meanY);
        double sum = -value(round, meanX, meanY);
        for (int i = 0; i < x.size(); i++) {
            sum += x.weight(i) * value(round, x.atom(i), meanY);
        }
        for (int j = 0; j < y.size(); j++) {
            sum += y.weight(j) * value(round, meanX, y.atom(j));
        }
        return sum;
    }

    @Override
    public double[][] matrix(long round) {
        return rounds.matrix(rounds.phase(round));
    }

    @Override
    public void offset(long round, double[] out) {
        offsets.seek(round);
        System.arraycopy(offsets.getValues(), offsets.getStart(), out, 0, z.length);
    }
}
