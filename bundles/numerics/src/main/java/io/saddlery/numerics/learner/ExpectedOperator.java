package io.saddlery.numerics.learner;

import io.saddlery.api.Strategy;
import io.saddlery.api.game.Operator;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** Computes the expectation of an operator under two independent mixed strategies. Not thread-safe. */
public final class ExpectedOperator {
    private final double[] termX;
    private final double[] termY;

    public ExpectedOperator(int dimensionX, int dimensionY) {
        termX = new double[dimensionX];
        termY = new double[dimensionY];
    }

    /** Overwrites {@code fx} and {@code fy} with the weighted mean of the operator over all pairs of atoms. */
    public void apply(Operator operator, long round, Strategy x, Strategy y, double[] fx, double[] fy) {
        if (x.isPure() && y.isPure()) {
            operator.apply(round, x.atom(0), y.atom(0), fx, fy);
            return;
        }
        Arrays.fill(fx, 0);
        Arrays.fill(fy, 0);
        for (int i = 0; i < x.size(); i++) {
            for (int j = 0; j < y.size(); j++) {
                operator.apply(round, x.atom(i), y.atom(j), termX, termY);
                Vectors.addScaled(x.weight(i) * y.weight(j), termX, fx);
                Vectors.addScaled(x.weight(i) * y.weight(j), termY, fy);
            }
        }
    }
}
