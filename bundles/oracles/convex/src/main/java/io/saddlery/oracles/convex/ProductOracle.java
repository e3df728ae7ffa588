package io.saddlery.oracles.convex;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Key;
import io.saddlery.api.Oracle;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.Vectors;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.osgi.service.component.annotations.Component;

/** Derives for a product of domains the capabilities that all its factors have. */
@Component
public final class ProductOracle implements Oracle {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                "product", "Projections, linear oracles and bounds for a product of domains, factor by factor.");
    }

    @Override
    public List<Rule<?>> rules() {
        return List.of(
                new Rule<>(Projection.KEY, Rule.STRUCTURED, ProductOracle::findProjection),
                createRule(LinearOracle.KEY, ProductOracle::joinLinearOracles),
                createRule(ConstraintSet.KEY, factors -> ConstraintSet.join(factors.getCapabilities())),
                createRule(Box.BOUNDS, ProductOracle::joinBoxes),
                createRule(Box.DOMAIN, ProductOracle::joinBoxes));
    }

    private static <T> Rule<T> createRule(Key<T> key, Function<FactorCapabilities<T>, T> join) {
        return new Rule<>(
                key,
                Rule.STRUCTURED,
                subject -> FactorCapabilities.of(subject, key).map(join));
    }

    /** A product of boxes is one box, which is projected onto without splitting the point. */
    private static Optional<Projection> findProjection(Capabilities subject) {
        return FactorCapabilities.of(subject, Box.DOMAIN)
                .map(ProductOracle::joinBoxes)
                .<Projection>map(box -> new BoxDomain(box.lower(), box.upper())::project)
                .or(() -> FactorCapabilities.of(subject, Projection.KEY).map(ProductOracle::joinProjections));
    }

    private static Projection joinProjections(FactorCapabilities<Projection> factors) {
        Projection[] projections = factors.getCapabilities().toArray(Projection[]::new);
        double[][] parts = factors.createBuffers();
        return point -> {
            factors.split(point, parts);
            for (int i = 0; i < parts.length; i++) {
                projections[i].project(parts[i]);
            }
            factors.join(parts, point);
        };
    }

    private static LinearOracle joinLinearOracles(FactorCapabilities<LinearOracle> factors) {
        LinearOracle[] oracles = factors.getCapabilities().toArray(LinearOracle[]::new);
        double[][] costs = factors.createBuffers();
        double[][] vertices = factors.createBuffers();
        return (cost, out) -> {
            factors.split(cost, costs);
            for (int i = 0; i < costs.length; i++) {
                oracles[i].minimise(costs[i], vertices[i]);
            }
            factors.join(vertices, out);
        };
    }

    private static Box joinBoxes(FactorCapabilities<Box> factors) {
        return new Box(
                Vectors.concatenate(
                        factors.getCapabilities().stream().map(Box::lower).toArray(double[][]::new)),
                Vectors.concatenate(
                        factors.getCapabilities().stream().map(Box::upper).toArray(double[][]::new)));
    }
}
