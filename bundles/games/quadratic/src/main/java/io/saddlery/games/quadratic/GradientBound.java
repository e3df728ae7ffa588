package io.saddlery.games.quadratic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.domain.Ball;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** Bounds ‖Mz + q‖ over two bounded domains, by the smaller of the bounds over an enclosing ball and a box. */
final class GradientBound {
    private final double[] start;
    private final double radius;
    private final double[] centre;
    private final double[] halfWidth;

    GradientBound(Capabilities x, Capabilities y) {
        Box boxX = findBoundingBox(x);
        Box boxY = findBoundingBox(y);
        start = Vectors.concatenate(
                x.require(Domain.KEY).start(), y.require(Domain.KEY).start());
        radius = Math.hypot(computeRadius(x, boxX), computeRadius(y, boxY));
        centre = Vectors.concatenate(boxX.lower(), boxY.lower());
        halfWidth = Vectors.concatenate(boxX.upper(), boxY.upper());
        for (int i = 0; i < centre.length; i++) {
            halfWidth[i] = (halfWidth[i] - centre[i]) / 2;
            centre[i] += halfWidth[i];
        }
    }

    private static Box findBoundingBox(Capabilities capabilities) {
        return capabilities.find(Box.BOUNDS).orElseGet(() -> {
            Domain domain = capabilities.require(Domain.KEY);
            return new Box(
                    Arrays.stream(domain.start())
                            .map(coordinate -> coordinate - domain.diameter())
                            .toArray(),
                    Arrays.stream(domain.start())
                            .map(coordinate -> coordinate + domain.diameter())
                            .toArray());
        });
    }

    /** Bounds the distance from the domain's start to any of its points. */
    private static double computeRadius(Capabilities capabilities, Box box) {
        Domain domain = capabilities.require(Domain.KEY);
        double[] maxDistances = domain.start().clone();
        Arrays.setAll(maxDistances, i -> Math.max(box.upper()[i] - maxDistances[i], maxDistances[i] - box.lower()[i]));
        double ball = capabilities.find(Ball.KEY).map(Ball::radius).orElse(domain.diameter());
        return Math.min(ball, Vectors.norm(maxDistances));
    }

    double computeBound(AffineSequence sequence) {
        double spread = sequence.spectralNormBound() * radius + sequence.noiseAmplitude() * Math.sqrt(start.length);
        double[] atStart = new double[start.length];
        double[] atCentre = new double[start.length];
        double[] entries = new double[start.length];
        double bound = 0;
        for (int phase = 0; phase < sequence.phaseCount(); phase++) {
            sequence.multiply(phase, start, atStart);
            sequence.multiply(phase, centre, atCentre);
            double[] deviations = computeDeviations(sequence.matrix(phase));
            double byBall = 0;
            double byBox = 0;
            for (double[] offset : sequence.extremeOffsets(phase)) {
                Arrays.setAll(entries, i -> atStart[i] + offset[i]);
                byBall = Math.max(byBall, Vectors.norm(entries) + spread);
                Arrays.setAll(
                        entries, i -> Math.abs(atCentre[i] + offset[i]) + deviations[i] + sequence.noiseAmplitude());
                byBox = Math.max(byBox, Vectors.norm(entries));
            }
            bound = Math.max(bound, Math.min(byBall, byBox));
        }
        return bound;
    }

    /** Returns each coordinate's maximum deviation of Mz, over the box, from its value at the centre. */
    private double[] computeDeviations(double[][] matrix) {
        double[] deviations = new double[matrix.length];
        for (int i = 0; i < matrix.length; i++) {
            for (int j = 0; j < matrix.length; j++) {
                deviations[i] += Math.abs(matrix[i][j]) * halfWidth[j];
            }
        }
        return deviations;
    }
}
