package io.saddlery.conformance;

import io.saddlery.api.Key;
import io.saddlery.api.Seat;
import io.saddlery.api.curvature.LowRankMonotone;
import io.saddlery.api.curvature.TwoSidedPl;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.theory.ExpConcave;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tests each function class that a game claims, with its constants, at sampled pairs of points. */
final class FunctionClassChecks {
    private final GameSample sample;
    private final FindingCollector findings;

    private FunctionClassChecks(GameSample sample, FindingCollector findings) {
        this.sample = sample;
        this.findings = findings;
    }

    /** One player's loss along the segment from a to b, with the opponent at a. */
    private record Segment(double start, double end, double derivative, double length) {
        double scale() {
            return Math.abs(start) + Math.abs(end) + Math.abs(derivative);
        }
    }

    private interface PairCheck<T> {
        void check(T claim, GameSample.Evaluation a, GameSample.Evaluation b);
    }

    static void checkAll(GameSample sample, FindingCollector findings) {
        FunctionClassChecks checks = new FunctionClassChecks(sample, findings);
        checks.checkOperatorClasses();
        sample.capabilities.find(Payoff.KEY).ifPresent(checks::checkPayoffClasses);
    }

    private void checkOperatorClasses() {
        checkClaim(
                Lipschitz.KEY,
                (bound, a, b) -> Assertions.assertAtMost(
                        "‖F‖", Vectors.norm(a.joinedOperator()), "the constant", bound.constant(), 0));
        checkClaim(
                Smooth.KEY,
                (smooth, a, b) -> Assertions.assertAtMost(
                        "the change in F",
                        Vectors.distance(a.joinedOperator(), b.joinedOperator()),
                        "the bound that the constant implies",
                        smooth.constant()
                                * Math.pow(Vectors.distance(a.joinedPoint(), b.joinedPoint()), smooth.exponent()),
                        Vectors.norm(a.joinedOperator())));
        checkClaim(Property.MONOTONE, (_, a, b) -> assertMonotone(a, b, 0));
        checkClaim(LowRankMonotone.KEY, (claim, a, b) -> {
            double[] step = PointSampler.subtract(b.joinedPoint(), a.joinedPoint());
            double[] operator = b.joinedOperator();
            Assertions.assertTrue(
                    Arrays.stream(claim.split()).sum() == step.length, "the split does not cover the coordinates");
            double squares = 0;
            int from = 0;
            for (int size : claim.split()) {
                squares += Math.pow(
                        IntStream.range(from, from + size)
                                .mapToDouble(i -> operator[i] * step[i])
                                .sum(),
                        2);
                from += size;
            }
            assertMonotone(a, b, claim.alpha() * squares);
        });
    }

    private static void assertMonotone(GameSample.Evaluation a, GameSample.Evaluation b, double lowerBound) {
        double[] step = PointSampler.subtract(b.joinedPoint(), a.joinedPoint());
        Assertions.assertAtMost(
                "the claimed lower bound",
                lowerBound,
                "⟨F(b) − F(a), b − a⟩",
                Vectors.dot(PointSampler.subtract(b.joinedOperator(), a.joinedOperator()), step),
                Vectors.norm(a.joinedOperator()) * Vectors.norm(step));
    }

    private void checkPayoffClasses(Payoff payoff) {
        checkAlongSegments(payoff, Property.CONVEX_CONCAVE, (_, segment) -> assertAboveTangent(segment, 0));
        checkAlongSegments(
                payoff,
                StronglyConvex.KEY,
                (claim, segment) ->
                        assertAboveTangent(segment, claim.lambda() / 2 * segment.length() * segment.length()));
        checkAlongSegments(
                payoff,
                Property.BILINEAR,
                (_, segment) -> Assertions.assertClose(
                        "the loss",
                        segment.end(),
                        "its tangent",
                        segment.start() + segment.derivative(),
                        segment.scale()));
        // exp(−α·loss) lies below its tangent.
        checkAlongSegments(
                payoff,
                ExpConcave.KEY,
                (claim, segment) -> assertAboveTangent(
                        segment,
                        -Math.log1p(-claim.alpha() * segment.derivative()) / claim.alpha() - segment.derivative()));
        checkClaim(Property.SEPARABLE, (_, a, b) -> {
            Segment fromA = createSegment(payoff, a, b, Seat.X);
            Segment fromB = createSegment(payoff, b, a, Seat.X);
            Assertions.assertClose(
                    "x's gain against one y",
                    fromA.end() - fromA.start(),
                    "that against another",
                    fromB.start() - fromB.end(),
                    fromA.scale() + fromB.scale());
        });
        checkClaim(TwoSidedPl.KEY, (claim, a, b) -> {
            for (Seat seat : Seat.values()) {
                Segment segment = createSegment(payoff, a, b, seat);
                double squaredNorm = Math.pow(Vectors.norm(a.operator().get(seat)), 2);
                Assertions.assertAtMost(
                        seat + "'s gain from moving",
                        segment.start() - segment.end(),
                        "the bound that the constant implies",
                        squaredNorm / (2 * seat.pick(claim.muX(), claim.muY())),
                        segment.scale());
            }
        });
    }

    private static void assertAboveTangent(Segment segment, double margin) {
        Assertions.assertAtMost(
                "the tangent, with the claimed margin,",
                segment.start() + segment.derivative() + margin,
                "the loss",
                segment.end(),
                segment.scale());
    }

    private static Segment createSegment(Payoff payoff, GameSample.Evaluation a, GameSample.Evaluation b, Seat seat) {
        double[] step = PointSampler.subtract(b.point().get(seat), a.point().get(seat));
        return new Segment(
                a.computeLoss(payoff, seat, a.point().get(seat)),
                a.computeLoss(payoff, seat, b.point().get(seat)),
                Vectors.dot(a.operator().get(seat), step),
                Vectors.norm(step));
    }

    private <T> void checkAlongSegments(Payoff payoff, Key<T> key, BiConsumer<T, Segment> check) {
        checkClaim(
                key,
                (claim, a, b) -> Stream.of(Seat.values())
                        .forEach(seat -> check.accept(claim, createSegment(payoff, a, b, seat))));
    }

    private <T> void checkClaim(Key<T> key, PairCheck<T> check) {
        sample.capabilities
                .find(key)
                .ifPresent(claim ->
                        findings.check("has " + key, () -> sample.forEachPair((a, b) -> check.check(claim, a, b))));
    }
}
