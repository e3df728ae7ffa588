package io.saddlery.conformance;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Checks a domain's oracles against each other and against sampled points, on random and on degenerate inputs. */
final class DomainChecks {
    private static final int SAMPLE_COUNT = 24;

    private final Capabilities oracles;
    private final Domain domain;
    private final Optional<LinearOracle> referenceOracle;
    private final PointSampler sampler;
    private final List<double[]> samples = new ArrayList<>();
    private final List<double[]> degenerateVectors;

    private DomainChecks(Capabilities oracles) {
        this.oracles = oracles;
        domain = oracles.require(Domain.KEY);
        referenceOracle = oracles.find(LinearOracle.KEY);
        sampler = new PointSampler(oracles, domain.start(), new RandomStream(0));
        degenerateVectors = DegenerateInputs.createVectors(domain.dimension(), new RandomStream(1));
    }

    static void checkAll(Capabilities oracles, FindingCollector findings) {
        DomainChecks checks = new DomainChecks(oracles);
        findings.check("start and diameter", checks::checkStartAndDiameter);
        findings.check(Assertions.UNMODIFIED_CHECK, checks::checkArgumentsUnmodified);
        findings.checkIfPresent("linear oracle is optimal", oracles.find(LinearOracle.KEY), checks::checkLinearOracle);
        findings.checkIfPresent("projection is nearest", oracles.find(Projection.KEY), checks::checkProjection);
        findings.checkIfPresent(
                "quadratic oracle is optimal", oracles.find(QuadraticOracle.KEY), checks::checkQuadraticOracle);
        findings.check(AllocationMeter.CHECK, checks::checkAllocation);
    }

    private void checkStartAndDiameter() {
        samples.add(domain.start());
        Assertions.assertInside("the start", domain, domain.start());
        for (int i = 0; i < SAMPLE_COUNT; i++) {
            samples.add(sampler.sampleBoundary());
            samples.add(sampler.sampleInterior());
        }
        for (double[] a : samples) {
            for (double[] b : samples) {
                Assertions.assertAtMost(
                        "the distance between two points",
                        Vectors.distance(a, b),
                        "the diameter",
                        domain.diameter(),
                        Vectors.norm(a));
            }
        }
    }

    private void checkArgumentsUnmodified() {
        double[] original = sampler.sampleGaussian();
        double[] argument = original.clone();
        domain.violation(argument);
        Assertions.assertUnmodified("the point of violation", original, argument);
        referenceOracle.ifPresent(
                oracle -> oracle.minimise(argument, domain.start().clone()));
        Assertions.assertUnmodified("the cost of the linear oracle", original, argument);
        oracles.find(QuadraticOracle.KEY).ifPresent(oracle -> {
            double[][] hessian = createRandomHessian();
            double[] entries = Vectors.concatenate(hessian);
            oracle.minimise(hessian, argument, domain.start().clone());
            Assertions.assertUnmodified("the linear term of the quadratic oracle", original, argument);
            Assertions.assertUnmodified("the Hessian of the quadratic oracle", entries, Vectors.concatenate(hessian));
        });
    }

    private void checkLinearOracle(LinearOracle oracle) {
        for (int i = 0; i < SAMPLE_COUNT; i++) {
            checkLinearOracle(oracle, sampler.sampleGaussian(), 1);
        }
        for (double[] cost : degenerateVectors) {
            DegenerateInputs.SCALES.forEach(scale -> checkLinearOracle(oracle, cost, scale));
            // How an iterative oracle breaks a tie reveals its start vector. A cost that penalises that answer makes
            // the start vector a stationary point that is not optimal.
            double[] answer = checkLinearOracle(oracle, cost, 1);
            if (Vectors.norm(answer) > 0) {
                double[] penalised = cost.clone();
                Vectors.addScaled(0.5 / Vectors.norm(answer), answer, penalised);
                checkLinearOracle(oracle, penalised, 1);
            }
        }
    }

    /** Returns the oracle's answer for the scaled cost. */
    private double[] checkLinearOracle(LinearOracle oracle, double[] cost, double scale) {
        // Callers reuse their buffers, so the output is not cleared.
        double[] answer = sampler.sampleGaussian();
        oracle.minimise(DegenerateInputs.scale(scale, cost), answer);
        String name = describeAnswer("the cost", cost, scale);
        Assertions.assertInside(name, domain, answer);
        double[] repeatedAnswer = new double[answer.length];
        oracles.require(LinearOracle.KEY).minimise(DegenerateInputs.scale(scale, cost), repeatedAnswer);
        Assertions.assertTrue(
                Arrays.equals(answer, repeatedAnswer), name + " depends on earlier calls or on the output buffer");
        assertStationary(name, cost, answer, 0);
        return answer;
    }

    private void checkProjection(Projection projection) {
        for (int i = 0; i < SAMPLE_COUNT; i++) {
            double[] point = sampler.sampleInterior();
            Vectors.addScaled(Math.pow(4, i % 4 - 2) * (1 + Vectors.norm(point)), sampler.sampleGaussian(), point);
            checkProjection(projection, point);
        }
        for (double[] vector : degenerateVectors) {
            for (double norm : new double[] {1e-40, 1, 1e5}) {
                checkProjection(projection, DegenerateInputs.scale(norm / Math.max(1, Vectors.maxAbs(vector)), vector));
            }
            checkProjection(projection, sampler.sampleBoundary());
        }
    }

    private void checkProjection(Projection projection, double[] point) {
        double[] answer = point.clone();
        projection.project(answer);
        String name = describeAnswer("the point", point, 1);
        Assertions.assertInside(name, domain, answer);
        assertStationary(name, PointSampler.subtract(answer, point), answer, 1);
    }

    private void checkQuadraticOracle(QuadraticOracle oracle) {
        for (int i = 0; i < SAMPLE_COUNT / 4; i++) {
            checkQuadraticOracle(oracle, createRandomHessian(), sampler.sampleGaussian(), 1);
        }
        boolean bounded = Double.isFinite(domain.diameter());
        int caseIndex = 0;
        for (double[][] hessian : DegenerateInputs.createHessians(domain.dimension())) {
            for (double scale : DegenerateInputs.SCALES) {
                double[] vector = degenerateVectors.get(caseIndex++ % (degenerateVectors.size() - 1));
                // On an unbounded domain, a linear term in the range of the Hessian keeps the minimum finite.
                double[] linear = vector.clone();
                if (!bounded) {
                    Vectors.multiply(hessian, vector, linear);
                }
                checkQuadraticOracle(oracle, hessian, linear, scale);
            }
        }
        if (!bounded) {
            oracles.find(Projection.KEY).ifPresent(projection -> checkSmallSlope(oracle, projection));
        }
    }

    private void checkQuadraticOracle(QuadraticOracle oracle, double[][] hessian, double[] linear, double scale) {
        double[] answer = sampler.sampleInterior();
        String name = describeAnswer("the linear term", linear, scale);
        Assertions.assertTrue(
                oracle.minimise(DegenerateInputs.scale(scale, hessian), DegenerateInputs.scale(scale, linear), answer),
                name + " is 'unbounded', but the quadratic has a minimum");
        Assertions.assertInside(name, domain, answer);
        double[] gradient = linear.clone();
        Vectors.addTransposed(1, hessian, answer, gradient);
        assertStationary(name, gradient, answer, Vectors.norm(Vectors.concatenate(hessian)));
    }

    /** A small slope along a direction without curvature must not be rounded to zero. */
    private void checkSmallSlope(QuadraticOracle oracle, Projection projection) {
        int last = domain.dimension() - 1;
        double[] linear = Vectors.filled(domain.dimension(), 1);
        linear[last] = 1e-11;
        double[] answer = domain.start().clone();
        if (oracle.minimise(DegenerateInputs.createHessians(domain.dimension()).getLast(), linear, answer)) {
            double[] moved = answer.clone();
            moved[last] -= 1e15;
            double[] projected = moved.clone();
            projection.project(projected);
            Assertions.assertTrue(
                    !Arrays.equals(moved, projected),
                    "it returns a minimum where a slope of 1e-11 makes the quadratic unbounded below");
        }
    }

    private double[][] createRandomHessian() {
        double[] direction = sampler.sampleGaussian();
        double[][] hessian = new double[direction.length][direction.length];
        for (int i = 0; i < direction.length; i++) {
            Vectors.addScaled(direction[i], direction, hessian[i]);
            hessian[i][i] += 1;
        }
        return hessian;
    }

    /**
     * Asserts the first-order condition of a convex minimum: no point of the domain has a lower inner product with the
     * gradient. The candidates include the linear oracle's answers for perturbed gradients, which have no ties.
     */
    private void assertStationary(String name, double[] gradient, double[] point, double curvature) {
        List<double[]> candidates = new ArrayList<>(samples);
        referenceOracle.ifPresent(oracle -> {
            for (double perturbation : new double[] {0, 1e-4}) {
                double[] cost = gradient.clone();
                Vectors.addScaled(perturbation * Vectors.maxAbs(gradient), sampler.sampleGaussian(), cost);
                candidates.add(new double[point.length]);
                oracle.minimise(cost, candidates.getLast());
            }
        });
        double radius = candidates.stream().mapToDouble(Vectors::norm).max().orElseThrow();
        for (double[] candidate : candidates) {
            double size = Vectors.norm(point) + radius;
            Assertions.assertAtMost(
                    "⟨gradient, point⟩ at " + name,
                    Vectors.dot(gradient, point),
                    "its value at another point",
                    Vectors.dot(gradient, candidate),
                    (Vectors.norm(gradient) + curvature * size) * size);
        }
    }

    private static String describeAnswer(String inputName, double[] input, double scale) {
        return "its answer for " + inputName + " " + (scale == 1 ? "" : scale + " * ")
                + Arrays.stream(input)
                        .limit(9)
                        .mapToObj(entry -> Float.toString((float) entry))
                        .collect(Collectors.joining(", ", "[", input.length > 9 ? ", ...]" : "]"));
    }

    private void checkAllocation() {
        LinearOracle linear = oracles.find(LinearOracle.KEY).orElse((_, _) -> {});
        Projection projection = oracles.find(Projection.KEY).orElse(_ -> {});
        double[] cost = sampler.sampleGaussian();
        double[] out = new double[cost.length];
        AllocationMeter.assertNoAllocation(() -> {
            linear.minimise(cost, out);
            domain.violation(out);
            Vectors.copy(cost, out);
            projection.project(out);
        });
    }
}
