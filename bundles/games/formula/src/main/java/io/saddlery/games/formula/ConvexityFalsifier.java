package io.saddlery.games.formula;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.FiniteSet;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.Vectors;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Searches for two points between which a player's gradient is not monotone, which disproves convexity. */
final class ConvexityFalsifier {
    private static final int PAIR_COUNT = 24;

    private final Formula formula;
    private final List<Capabilities> domains;
    private final RandomStream random = new RandomStream(0);

    private ConvexityFalsifier(Formula formula, Capabilities x, Capabilities y) {
        this.formula = formula;
        domains = List.of(x, y);
    }

    /** Returns the reason that the game is not convex-concave, if one is found. */
    static Optional<String> findCounterexample(Formula formula, Capabilities x, Capabilities y) {
        if (x.has(FiniteSet.KEY) || y.has(FiniteSet.KEY)) {
            return Optional.of("a finite set is not convex");
        }
        if (!x.has(Projection.KEY) || !y.has(Projection.KEY)) {
            return Optional.empty();
        }
        return Stream.of(Seat.values())
                .filter(new ConvexityFalsifier(formula, x, y)::isDisproved)
                .findFirst()
                .map(seat -> "the formula is not " + seat.pick("convex in x", "concave in y"));
    }

    private boolean isDisproved(Seat seat) {
        int group = ExpressionNode.getGroup(seat);
        if (formula.root.getDegree(group) <= 1) {
            return false;
        }
        TapeEvaluator gradient = new TapeEvaluator(formula.getGradientTape(group), ParameterSource.ROUND);
        for (int pair = 0; pair < PAIR_COUNT; pair++) {
            long round = (long) Math.min(formula.bounds.lastRound(), pair + 1);
            gradient.setVariables(ExpressionNode.getGroup(seat.other()), samplePoint(seat.other()));
            double[] a = samplePoint(seat);
            double[] b = samplePoint(seat);
            double[] gradientA = new double[a.length];
            double[] gradientB = new double[a.length];
            gradient.setVariables(group, a).evaluate(round).readOutputs(0, gradientA);
            gradient.setVariables(group, b).evaluate(round).readOutputs(0, gradientB);
            Vectors.addScaled(-1, b, a);
            double rounding =
                    1e-9 * (Vectors.norm(gradientA) + Vectors.norm(gradientB)) * (Vectors.norm(a) + Vectors.norm(b));
            if (seat.sign() * (Vectors.dot(gradientA, a) - Vectors.dot(gradientB, a)) < -rounding) {
                return true;
            }
        }
        return false;
    }

    private double[] samplePoint(Seat seat) {
        Box box = formula.bounds.getBox(ExpressionNode.getGroup(seat));
        double[] point = formula.bounds.getCentre(ExpressionNode.getGroup(seat));
        for (int i = 0; i < point.length; i++) {
            double side = box.upper()[i] - box.lower()[i];
            point[i] += (random.nextDouble() - 0.5) * (Double.isFinite(side) ? side : 4);
        }
        seat.pick(domains.get(0), domains.get(1)).require(Projection.KEY).project(point);
        return point;
    }
}
