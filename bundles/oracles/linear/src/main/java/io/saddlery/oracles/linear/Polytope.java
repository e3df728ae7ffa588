package io.saddlery.oracles.linear;

import io.saddlery.api.BadInput;
import io.saddlery.api.Offers;
import io.saddlery.api.RunFailure;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A non-empty, bounded polytope. Its diameter is an upper bound: that of its bounding box. */
record Polytope(
        int dimension,
        List<LinearConstraint> constraints,
        Supplier<LinearOracle> oracleFactory,
        Box box,
        double[] startPoint)
        implements Domain {
    static Polytope of(int dimension, List<LinearConstraint> constraints) {
        double[] units = LinearConstraint.computeBalancedUnits(dimension, constraints);
        List<LinearConstraint> balanced = constraints.stream()
                .map(constraint -> constraint.rescale(units))
                .toList();
        SimplexTableau initial = SimplexTableau.findFeasible(dimension, balanced);
        SimplexTableau tableau = initial.copy();
        Box box = new Box(computeCoordinateBounds(tableau, units, 1), computeCoordinateBounds(tableau, units, -1));
        double size = Vectors.norm(IntStream.range(0, dimension)
                .mapToDouble(j -> Math.max(-box.lower()[j], box.upper()[j]) / units[j])
                .toArray());
        Supplier<LinearOracle> oracles = () -> createOracle(initial, balanced, units, size);
        return new Polytope(
                dimension, constraints, oracles, box, OriginProjection.findNearestToOrigin(dimension, oracles.get()));
    }

    private static double[] computeCoordinateBounds(SimplexTableau tableau, double[] units, double sign) {
        int dimension = units.length;
        double[] extremes = new double[dimension];
        double[] vertex = new double[dimension];
        for (int i = 0; i < dimension; i++) {
            double[] cost = new double[dimension];
            cost[i] = sign;
            if (!tableau.minimise(cost, vertex)) {
                throw new BadInput("the polytope is unbounded, because coordinate " + (i + 1) + " can "
                        + (sign > 0 ? "decrease" : "increase") + " without limit; give "
                        + (sign > 0 ? "lower" : "upper")
                        + ", or more constraints");
            }
            extremes[i] = vertex[i] * units[i];
        }
        return extremes;
    }

    @Override
    public String name() {
        return "polytope";
    }

    @Override
    public double diameter() {
        return Vectors.distance(box.lower(), box.upper());
    }

    @Override
    public double[] start() {
        return startPoint.clone();
    }

    @Override
    public double violation(double[] point) {
        double maxViolation = 0;
        for (int i = 0; i < constraints.size(); i++) {
            maxViolation = Math.max(maxViolation, constraints.get(i).computeViolation(point));
        }
        return maxViolation;
    }

    @Override
    public void offer(Offers offers) {
        offers.share(Box.BOUNDS, box);
        offers.supply(LinearOracle.KEY, oracleFactory);
    }

    /**
     * Every call starts from the same vertex, so ties are broken consistently and rounding error does not accumulate.
     */
    private static LinearOracle createOracle(
            SimplexTableau initial, List<LinearConstraint> balanced, double[] units, double size) {
        double[] scaled = new double[units.length];
        SimplexTableau tableau = initial.copy();
        return (cost, out) -> {
            double normaliser = Vectors.computeNormaliser(Vectors.maxAbs(cost));
            for (int j = 0; j < units.length; j++) {
                scaled[j] = cost[j] * normaliser * units[j];
            }
            tableau.copyFrom(initial);
            if (!tableau.minimise(scaled, out) || !tableau.isOptimal(balanced, initial, scaled, size)) {
                throw new RunFailure(
                        "rounding error made the simplex method fail its optimality check on this polytope; give its coordinates similar units");
            }
            for (int j = 0; j < units.length; j++) {
                out[j] *= units[j];
            }
        };
    }
}
