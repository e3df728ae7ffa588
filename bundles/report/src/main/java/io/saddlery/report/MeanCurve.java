package io.saddlery.report;

import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.run.Timeline;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/**
 * A metric's curve over the seeds of a group.
 *
 * @param bounds the mean of the theorem's bound at each round, if one applies
 * @param seconds the mean time at each round, or empty if some run did not record it
 * @param gradientCalls the mean count at each round, or empty likewise
 */
record MeanCurve(
        long[] rounds,
        List<Statistic> points,
        String theorem,
        double[] bounds,
        double[] seconds,
        double[] gradientCalls) {
    private static final int MIN_FIT_POINTS = 4;

    static MeanCurve of(RunGroup group, String metric) {
        return of(
                group.listCurves(metric),
                group.finished().stream().map(RunResult::timeline).toList());
    }

    static MeanCurve of(List<Curve> curves, List<Timeline> timelines) {
        int length =
                curves.stream().mapToInt(curve -> curve.rounds().length).min().orElseThrow();
        boolean hasBound = curves.stream().allMatch(curve -> curve.bound().isPresent());
        long[] rounds = Arrays.copyOf(curves.getFirst().rounds(), length);
        return new MeanCurve(
                rounds,
                IntStream.range(0, length)
                        .mapToObj(i -> Statistic.of(curves.stream()
                                .map(curve -> curve.figures().get(i))
                                .toList()))
                        .toList(),
                hasBound ? curves.getFirst().theorem() : "",
                IntStream.range(0, hasBound ? length : 0)
                        .mapToDouble(i -> curves.stream()
                                .mapToDouble(curve -> curve.bounds()[i])
                                .average()
                                .orElseThrow())
                        .toArray(),
                averageCosts(rounds, timelines, (timeline, i) -> timeline.seconds()[i]),
                averageCosts(rounds, timelines, (timeline, i) -> (double) timeline.gradientCalls()[i]));
    }

    private static double[] averageCosts(
            long[] rounds, List<Timeline> timelines, ToDoubleBiFunction<Timeline, Integer> cost) {
        double[] means = new double[rounds.length];
        for (Timeline timeline : timelines) {
            for (int i = 0; i < rounds.length; i++) {
                OptionalInt index = timeline.findIndex(rounds[i]);
                if (index.isEmpty()) {
                    return new double[0];
                }
                means[i] += cost.applyAsDouble(timeline, index.getAsInt());
            }
        }
        return Arrays.stream(means).map(sum -> sum / timelines.size()).toArray();
    }

    /** Returns the exponent p of c·t^p that fits the last nine tenths of the rounds best, if the mean is positive throughout them. */
    OptionalDouble fitExponent() {
        int[] fitIndices = IntStream.range(0, rounds.length)
                .filter(i -> 10 * rounds[i] >= rounds[rounds.length - 1])
                .toArray();
        double[] logRounds = Arrays.stream(fitIndices)
                .mapToDouble(i -> Math.log((double) rounds[i]))
                .toArray();
        double[] logMeans = Arrays.stream(fitIndices)
                .mapToDouble(i -> Math.log(points.get(i).mean()))
                .toArray();
        if (fitIndices.length < MIN_FIT_POINTS || !Arrays.stream(logMeans).allMatch(Double::isFinite)) {
            return OptionalDouble.empty();
        }
        double centre = Arrays.stream(logRounds).average().orElseThrow();
        double covariance = 0;
        double variance = 0;
        for (int i = 0; i < fitIndices.length; i++) {
            covariance += (logRounds[i] - centre) * logMeans[i];
            variance += (logRounds[i] - centre) * (logRounds[i] - centre);
        }
        return OptionalDouble.of(covariance / variance);
    }
}
