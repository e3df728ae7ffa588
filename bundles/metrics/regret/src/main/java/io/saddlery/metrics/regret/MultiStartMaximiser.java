package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.RandomStream;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Game;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.LocalSearch;
import io.saddlery.numerics.loss.Objective;
import io.saddlery.numerics.loss.SearchDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Maximises a function that need not be concave. The maximum of a linear function is exact; any other is an estimate,
 * by gradient ascent from a fixed set of start points. It is infinite if an ascent diverges.
 */
final class MultiStartMaximiser {
    /** A smooth function on the domain. */
    interface SmoothFunction {
        /** Returns the value at {@code point}, and writes the gradient there. */
        double evaluateAt(double[] point, double[] gradient);
    }

    private static final double RELATIVE_TOLERANCE = 1e-9;

    /** The deviation from a tangent plane, relative to that plane's increase, up to which a function is nearly affine. */
    private static final double MAX_NONLINEARITY = 0.3;

    /** A function that still increases at this multiple of the length scale from the start is taken to be unbounded. */
    private static final double UNBOUNDED_DISTANCE = 1e6;

    private final @Nullable LinearOracle linearOracle;
    private final @Nullable Box box;
    private final LocalSearch search;
    private final List<double[]> starts = new ArrayList<>();
    private final double[][] vertices;
    private final double lengthScale;
    private final double[] point;
    private final double[] gradient;
    private final double[] bestPoint;

    /**
     * Creates the start points: {@code start}, and {@code pairs} pairs of points in opposite random directions from it.
     */
    MultiStartMaximiser(Capabilities oracles, double[] start, int pairs) {
        Domain domain = oracles.require(Domain.KEY);
        linearOracle = oracles.find(LinearOracle.KEY).orElse(null);
        box = oracles.find(Box.DOMAIN).orElse(null);
        search = new LocalSearch(SearchDomain.of(oracles));
        lengthScale = Double.isFinite(domain.diameter()) ? domain.diameter() : Math.max(1, Vectors.norm(start));
        point = new double[start.length];
        gradient = new double[start.length];

        bestPoint = new double[start.length];
        starts.add(start.clone());
        RandomStream random = new RandomStream(0);
        for (int pair = 0; pair < pairs && lengthScale > 0; pair++) {
            Arrays.setAll(gradient, _ -> random.nextGaussian());
            for (int side = 0; side < 2; side++) {
                Vectors.scale(-1, gradient);
                starts.add(createStartPoint(oracles, start, pair % 2 == 0 ? 1 : random.nextDouble()));
            }
        }
        vertices = new double[starts.size()][start.length];
    }

    static MultiStartMaximiser createForPlayer(Capabilities game, Seat seat) {
        Game rules = game.require(Game.KEY);
        return new MultiStartMaximiser(game.of(rules.domain(seat)), rules.start(seat), 4);
    }

    /**
     * The point at {@code fraction} of the way from {@code start} to the boundary, opposite to {@link #gradient}.
     */
    private double[] createStartPoint(Capabilities oracles, double[] start, double fraction) {
        double[] result = start.clone();
        if (linearOracle == null) {
            Vectors.addScaled(-fraction * lengthScale / Vectors.norm(gradient), gradient, result);
            oracles.require(Projection.KEY).project(result);
        } else {
            linearOracle.minimise(gradient, result);
            Vectors.scale(fraction, result);
            Vectors.addScaled(1 - fraction, start, result);
        }
        return result;
    }

    /** The maximum of {@code sign} times the function, which must be affine if {@code linear} is set. */
    Figure maximise(SmoothFunction function, double sign, boolean linear) {
        Negation objective = new Negation(function, sign);
        double value = -objective.evaluate(starts.getFirst());
        if (lengthScale == 0 || (linear && Vectors.norm(gradient) == 0)) {
            return Figure.exact(value);
        }
        if (linear && linearOracle != null) {
            linearOracle.minimise(gradient, point);
            return Figure.exact(-objective.evaluate(point));
        }
        for (double[] start : starts) {
            Vectors.copy(start, point);
            value = Math.max(value, -search.minimise(objective, point, RELATIVE_TOLERANCE));
            if (value == Double.POSITIVE_INFINITY) {
                return new Figure(value, linear ? value : Double.NEGATIVE_INFINITY, value, linear);
            }
        }
        return new Figure(value, value, Double.POSITIVE_INFINITY, false);
    }

    /**
     * The maximum of a function that is often nearly affine. The first ascents start from the distinct maximisers of its
     * tangent planes at the start points. Those from the start points themselves follow unless it is nearly affine.
     *
     * @param maySkipStarts false if the function can have narrow peaks, which its values at the start points miss
     */
    Figure maximiseNearlyAffine(SmoothFunction function, boolean maySkipStarts) {
        if (linearOracle == null || lengthScale == 0) {
            return maximise(function, 1, false);
        }
        Negation objective = new Negation(function, 1);
        double value = isNearlyAffine(objective, linearOracle) && maySkipStarts
                ? Double.NEGATIVE_INFINITY
                : maximise(function, 1, false).value();
        double vertexValue = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < starts.size(); i++) {
            if (!isRepeatedVertex(i)) {
                Vectors.copy(vertices[i], point);
                double found = -search.minimise(objective, point, RELATIVE_TOLERANCE);
                if (found > vertexValue) {
                    vertexValue = found;
                    Vectors.copy(point, bestPoint);
                }
            }
        }
        value = Math.max(value, vertexValue);
        if (box != null && Double.isFinite(vertexValue)) {
            value = Math.max(value, searchOppositeBound(objective, box));
        }
        return new Figure(value, value, Double.POSITIVE_INFINITY, false);
    }

    /**
     * Ascends from {@link #bestPoint} with one coordinate moved to its other bound: the one that loses least
     * on the tangent plane, where a kink is most likely to reverse the slope.
     */
    private double searchOppositeBound(Negation objective, Box bounds) {
        objective.evaluate(bestPoint);
        int minLossIndex = -1;
        double minLoss = Double.POSITIVE_INFINITY;
        for (int i = 0; i < point.length; i++) {
            double width = bounds.upper()[i] - bounds.lower()[i];
            boolean atBound = bestPoint[i] <= bounds.lower()[i] || bestPoint[i] >= bounds.upper()[i];
            if (atBound && width > 0 && Math.abs(gradient[i]) * width < minLoss) {
                minLossIndex = i;
                minLoss = Math.abs(gradient[i]) * width;
            }
        }
        if (minLossIndex < 0) {
            return Double.NEGATIVE_INFINITY;
        }
        Vectors.copy(bestPoint, point);
        point[minLossIndex] = point[minLossIndex] <= bounds.lower()[minLossIndex]
                ? bounds.upper()[minLossIndex]
                : bounds.lower()[minLossIndex];
        return -search.minimise(objective, point, RELATIVE_TOLERANCE);
    }

    /** Fills {@link #vertices}, and returns whether every start point's value is near the first one's tangent plane. */
    private boolean isNearlyAffine(Negation objective, LinearOracle oracle) {
        double[] first = starts.getFirst();
        double intercept = objective.evaluate(first) - Vectors.dot(gradient, first);
        double[] slope = gradient.clone();
        oracle.minimise(slope, vertices[0]);
        double maxDeviation = 0;
        for (int i = 1; i < starts.size(); i++) {
            double deviation = objective.evaluate(starts.get(i)) - intercept - Vectors.dot(slope, starts.get(i));
            maxDeviation = Math.max(maxDeviation, Math.abs(deviation));
            oracle.minimise(gradient, vertices[i]);
        }
        return maxDeviation <= MAX_NONLINEARITY * (Vectors.dot(slope, first) - Vectors.dot(slope, vertices[0]));
    }

    private boolean isRepeatedVertex(int index) {
        for (int i = 0; i < index; i++) {
            if (Vectors.distance(vertices[i], vertices[index]) <= RELATIVE_TOLERANCE * lengthScale) {
                return true;
            }
        }
        return false;
    }

    /** The objective to minimise. It is −∞ where the payoff is undefined, as at an unstable policy: no bound holds. */
    private final class Negation implements Objective {
        private final SmoothFunction function;
        private final double sign;
        private double minimum = Double.POSITIVE_INFINITY;

        Negation(SmoothFunction function, double sign) {
            this.function = function;
            this.sign = sign;
        }

        @Override
        public double evaluate(double[] argument) {
            try {
                double value = -sign * function.evaluateAt(argument, gradient);
                Vectors.scale(-sign, gradient);
                boolean diverged = value < minimum
                        && Vectors.distance(argument, starts.getFirst()) > UNBOUNDED_DISTANCE * lengthScale;
                minimum = Math.min(minimum, value);
                return diverged || Double.isNaN(value) ? Double.NEGATIVE_INFINITY : value;
            } catch (RunFailure _) {
                return Double.NEGATIVE_INFINITY;
            }
        }

        @Override
        public void computeGradient(double[] argument, double[] out) {
            Vectors.copy(gradient, out);
        }
    }
}
