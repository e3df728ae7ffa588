package io.saddlery.oracles.search;

import io.saddlery.api.BadInput;
import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import io.saddlery.numerics.PointKey;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** The {@code finite} domain. It offers no projection or linear oracle, whose callers assume a convex set. */
@Component
public final class FiniteFactory implements DomainFactory<FiniteFactory.Parameters> {
    public record Parameters(
            @Param("The points, such as [[0, 1], [1, 0]]; in one dimension, a list of numbers.")
            List<double[]> points,

            @Param(value = "The number of coordinates; by default that of the first point.", min = 1)
            Optional<Integer> dimension) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("finite", "A list of points, over which strategies mix.", Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        List<double[]> points = parameters.points();
        if (points.isEmpty() || points.getFirst().length == 0) {
            throw BadInput.at("points", "the set is empty; list at least one point");
        }
        int dimension = parameters.dimension().orElse(points.getFirst().length);
        Set<PointKey> distinct = new LinkedHashSet<>();
        for (int i = 0; i < points.size(); i++) {
            if (points.get(i).length != dimension || !Vectors.allFinite(points.get(i))) {
                throw BadInput.at(
                        "points[" + i + "]",
                        "a point must have " + dimension + " finite coordinates, but is "
                                + Arrays.toString(points.get(i)));
            }
            distinct.add(createKey(points.get(i)));
        }
        return new PointSet(distinct.stream().map(PointKey::getPoint).toArray(double[][]::new));
    }

    /** A copy that compares by value, with −0 replaced by 0. */
    static PointKey createKey(double[] point) {
        double[] copy = new double[point.length];
        Vectors.addScaled(1, point, copy);
        return new PointKey(copy);
    }
}
