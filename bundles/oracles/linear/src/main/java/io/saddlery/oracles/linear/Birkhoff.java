package io.saddlery.oracles.linear;

import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The doubly stochastic matrices, stored in row-major order. */
record Birkhoff(int size) implements CombinatorialDomain {
    @Override
    public String name() {
        return "birkhoff";
    }

    @Override
    public int dimension() {
        return size * size;
    }

    @Override
    public double diameter() {
        return size == 1 ? 0 : Math.sqrt(2.0 * size);
    }

    @Override
    public double[] start() {
        return Vectors.filled(dimension(), 1.0 / size);
    }

    @Override
    public double violation(double[] point) {
        double maxViolation = -point[Vectors.argMin(point)];
        for (int i = 0; i < size; i++) {
            double row = 0;
            double column = 0;
            for (int j = 0; j < size; j++) {
                row += point[i * size + j];
                column += point[j * size + i];
            }
            maxViolation = Math.max(maxViolation, Math.max(Math.abs(row - 1), Math.abs(column - 1)));
        }
        return maxViolation;
    }

    @Override
    public LinearOracle createOracle() {
        return new AssignmentOracle(size);
    }

    @Override
    public String formatVertex(double[] vertex) {
        return IntStream.range(0, vertex.length)
                .filter(i -> vertex[i] > 0)
                .mapToObj(i -> (i / size + 1) + " > " + (i % size + 1))
                .collect(Collectors.joining(", "));
    }

    @Override
    public Optional<double[]> findUpperBounds() {
        return Optional.of(Vectors.filled(dimension(), 1));
    }
}
