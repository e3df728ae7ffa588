package io.saddlery.oracles.linear;

import io.saddlery.api.BadInput;
import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Creates a bounded polytope from its constraints. */
@Component
public final class PolytopeFactory implements DomainFactory<PolytopeFactory.Parameters> {
    private static final int MAX_CONSTRAINTS = 5000;

    /** Rows of constraints on x. */
    public record Constraints(
            @Param("One row for each constraint.") double[][] matrix,

            @Param("The right-hand sides; a single number applies to all.")
            double[] values) {}

    public record Parameters(
            @Param(value = "The number of coordinates.", min = 1, max = 500)
            int dimension,

            @Param("Constraints matrix · x ≤ values.") Optional<Constraints> atMost,
            @Param("Constraints matrix · x = values.") Optional<Constraints> equal,

            @Param("The lower bound of each coordinate, or one for all; by default there is none.")
            Optional<double[]> lower,

            @Param("The upper bound of each coordinate, or one for all; by default there is none.")
            Optional<double[]> upper) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "polytope",
                "Any bounded set given by linear constraints, whose oracle is a linear program.",
                Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        int dimension = parameters.dimension();
        List<LinearConstraint> constraints = new ArrayList<>();
        parameters.equal().ifPresent(rows -> constraints.addAll(createRowConstraints("equal", rows, dimension, true)));
        parameters
                .atMost()
                .ifPresent(rows -> constraints.addAll(createRowConstraints("at-most", rows, dimension, false)));
        parameters
                .lower()
                .ifPresent(values -> constraints.addAll(createBoundConstraints("lower", values, dimension, -1)));
        parameters
                .upper()
                .ifPresent(values -> constraints.addAll(createBoundConstraints("upper", values, dimension, 1)));
        return Polytope.of(dimension, constraints);
    }

    private static List<LinearConstraint> createRowConstraints(
            String parameter, Constraints given, int dimension, boolean equation) {
        double[][] matrix = given.matrix();
        if (matrix.length > MAX_CONSTRAINTS) {
            throw BadInput.at(
                    parameter,
                    "there are " + matrix.length + " constraints, and the limit is " + MAX_CONSTRAINTS
                            + "; remove some");
        }
        double[] values = Vectors.broadcast(parameter + ".values", given.values(), matrix.length, "constraints");
        List<LinearConstraint> rows = new ArrayList<>();
        for (int i = 0; i < matrix.length; i++) {
            if (matrix[i].length != dimension) {
                throw BadInput.at(
                        parameter + ".matrix[" + i + "]",
                        "this row has " + matrix[i].length + " entries; give one for each of the " + dimension
                                + " coordinates");
            }
            rows.add(LinearConstraint.of(matrix[i], values[i], equation));
        }
        return rows;
    }

    private static List<LinearConstraint> createBoundConstraints(
            String parameter, double[] given, int dimension, double sign) {
        double[] values = Vectors.broadcast(parameter, given, dimension, "coordinates");
        List<LinearConstraint> rows = new ArrayList<>();
        for (int i = 0; i < dimension; i++) {
            double[] normal = new double[dimension];
            normal[i] = sign;
            rows.add(LinearConstraint.of(normal, sign * values[i], false));
        }
        return rows;
    }
}
