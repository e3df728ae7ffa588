package io.saddlery.games.quadratic;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.State;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.GameContext;
import io.saddlery.numerics.ConstantMatrix;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Generated rounds F_t(z) = M(z − c_t) + noise. The solution c_t follows a cycle of random waypoints in the domains:
 * drift moves it along, and a switch advances it by one waypoint.
 */
final class DriftingSequence implements AffineSequence {
    private static final int WAYPOINT_COUNT = 32;
    private static final int VERTICES_PER_WAYPOINT = 4;

    private final double[][] matrix;
    private final ConstantMatrix packedMatrix;
    private final Curvature curvature;
    private final double norm;
    private final double drift;
    private final int switches;
    private final long horizon;
    private final double noise;
    private final RandomStream runNoise;
    private final RandomStream instanceNoise;
    private boolean usesRunNoise = true;
    private final double[][] offsets = new double[WAYPOINT_COUNT][];
    private final Optional<OffsetBlocks> blocks;

    // Buffers of generateBlock, which OffsetBlocks calls under its lock.
    private final double[] fractions = new double[OffsetBlocks.LENGTH];
    private final long[] positions = new long[OffsetBlocks.LENGTH];
    private final int[] lowBits = new int[OffsetBlocks.LENGTH];
    private final int[] highBits = new int[OffsetBlocks.LENGTH];

    DriftingSequence(double[][] matrix, List<Domain> domains, GeneratorParameters parameters, GameContext context) {
        if (parameters.switches() > 0 && context.horizon().isEmpty()) {
            throw BadInput.at("switches", "switches are spread over the horizon, so the experiment must set 'rounds'");
        }
        this.matrix = matrix;
        packedMatrix = new ConstantMatrix(matrix);
        norm = parameters.maxEigenvalue() + parameters.couplingNorm();
        curvature = new Curvature(
                Coefficients.subtractRoundingError(parameters.minEigenvalue(), norm), "the curvature is 0");
        drift = parameters.drift();
        switches = parameters.switches();
        horizon = context.horizon().orElse(1);
        noise = Math.sqrt(3) * parameters.noise();
        instanceNoise = parameters.createInstanceStream(context, "noise");
        // A game that requests no stream from its run is solved once for all seeds.
        runNoise = noise > 0 && parameters.seed().isPresent() ? context.random("noise") : instanceNoise;
        RandomStream random = parameters.createInstanceStream(context, "waypoints");
        for (int i = 0; i < WAYPOINT_COUNT; i++) {
            boolean visited = drift > 0 || i <= switches;
            offsets[i] = visited ? sampleOffset(domains, random, context) : offsets[0];
        }
        blocks = OffsetBlocks.createIfSmall(matrix.length, this::generateBlock);
    }

    private double[] sampleOffset(List<Domain> domains, RandomStream random, GameContext context) {
        double[] waypoint = new double[0];
        for (Domain domain : domains) {
            waypoint = Vectors.concatenate(waypoint, samplePoint(domain, context.of(domain), random));
        }
        double[] offset = new double[waypoint.length];
        Vectors.multiply(matrix, waypoint, offset);
        Vectors.scale(-1, offset);
        return offset;
    }

    /** Returns a random convex combination of vertices or, without a linear oracle, a point near its start. */
    private static double[] samplePoint(Domain domain, Capabilities capabilities, RandomStream random) {
        double[] point = domain.start().clone();
        double[] direction = new double[point.length];
        double[] vertex = new double[point.length];
        Optional<LinearOracle> oracle = capabilities.find(LinearOracle.KEY);
        if (oracle.isEmpty()) {
            Arrays.setAll(direction, i -> random.nextGaussian());
            Vectors.addScaled(1, direction, point);
            capabilities.find(Projection.KEY).ifPresent(projection -> projection.project(point));
            return point;
        }
        double total = 0;
        for (int k = 0; k < VERTICES_PER_WAYPOINT; k++) {
            Arrays.setAll(direction, i -> random.nextGaussian());
            oracle.get().minimise(direction, vertex);
            double weight = random.nextDouble(0.1, 1);
            Vectors.scale(total / (total + weight), point);
            total += weight;
            Vectors.addScaled(weight / total, vertex, point);
        }
        return point;
    }

    private long countSwitchesBefore(long round) {
        return switches == 0 ? 0 : (long) ((round - 1) * (switches + 1.0) / horizon);
    }

    /** Returns the number of waypoints that the solution has passed, modulo 2³². */
    private int findWaypoint(long round) {
        return (int) ((long) ((round - 1) * drift) + countSwitchesBefore(round));
    }

    /** Returns the fraction of the path to the next waypoint that the solution has covered. */
    private double computeFraction(long round) {
        double position = (round - 1) * drift;
        return position - Math.floor(position);
    }

    @Override
    public double offset(long round, double[] out) {
        double fraction = computeFraction(round);
        int waypoint = findWaypoint(round);
        double[] from = offsets[waypoint & (WAYPOINT_COUNT - 1)];
        double[] to = offsets[(waypoint + 1) & (WAYPOINT_COUNT - 1)];
        for (int i = 0; i < out.length; i++) {
            out[i] = from[i] + fraction * (to[i] - from[i]);
        }
        if (noise > 0) {
            addNoise(round, out);
        }
        return 0;
    }

    /** Each 64-bit draw supplies the noise of two coordinates. */
    private void addNoise(long round, double[] out) {
        double unit = noise * 0x1p-31;
        long position = (usesRunNoise ? runNoise : instanceNoise).origin(round, 0);
        for (int i = 0; i < out.length; i += 2) {
            position += RandomStream.GAMMA;
            long bits = RandomStream.mix(position);
            out[i] += unit * (int) bits;
            if (i + 1 < out.length) {
                out[i + 1] += unit * (int) (bits >>> 32);
            }
        }
    }

    @Override
    public Optional<OffsetBlocks> findOffsetBlocks() {
        return blocks;
    }

    private void generateBlock(long firstRound, double[][] columns) {
        for (int k = 0; k < fractions.length; k++) {
            fractions[k] = computeFraction(firstRound + k);
        }
        int start = 0;
        while (start < fractions.length) {
            int waypoint = findWaypoint(firstRound + start);
            int end = findWaypoint(firstRound + fractions.length - 1) == waypoint ? fractions.length : start + 1;
            while (end < fractions.length && findWaypoint(firstRound + end) == waypoint) {
                end++;
            }
            double[] from = offsets[waypoint & (WAYPOINT_COUNT - 1)];
            double[] to = offsets[(waypoint + 1) & (WAYPOINT_COUNT - 1)];
            for (int i = 0; i < columns.length; i++) {
                interpolate(from[i], to[i], columns[i], start, end);
            }
            start = end;
        }
        if (noise > 0) {
            addBlockNoise(firstRound, columns);
        }
    }

    private void interpolate(double from, double to, double[] column, int start, int end) {
        for (int k = start; k < end; k++) {
            column[k] = from + fractions[k] * (to - from);
        }
    }

    private void addBlockNoise(long firstRound, double[][] columns) {
        RandomStream stream = usesRunNoise ? runNoise : instanceNoise;
        for (int k = 0; k < positions.length; k++) {
            positions[k] = stream.origin(firstRound + k, 0);
        }
        for (int i = 0; i < columns.length; i += 2) {
            drawBits((i / 2 + 1) * RandomStream.GAMMA);
            addColumnNoise(lowBits, columns[i]);
            if (i + 1 < columns.length) {
                addColumnNoise(highBits, columns[i + 1]);
            }
        }
    }

    private void drawBits(long increment) {
        for (int k = 0; k < positions.length; k++) {
            long bits = RandomStream.mix(positions[k] + increment);
            lowBits[k] = (int) bits;
            highBits[k] = (int) (bits >>> 32);
        }
    }

    private void addColumnNoise(int[] bits, double[] column) {
        double unit = noise * 0x1p-31;
        for (int k = 0; k < column.length; k++) {
            column[k] += unit * bits[k];
        }
    }

    @Override
    public long label(long round) {
        return drift > 0 || noise > 0 ? round : countSwitchesBefore(round) % WAYPOINT_COUNT;
    }

    @Override
    public double[][] matrix(int phase) {
        return matrix;
    }

    @Override
    public void multiply(int phase, double[] z, double[] out) {
        packedMatrix.multiply(z, out);
    }

    @Override
    public Curvature curvature() {
        return curvature;
    }

    @Override
    public double spectralNormBound() {
        return norm;
    }

    @Override
    public List<double[]> extremeOffsets(int phase) {
        return List.of(offsets);
    }

    @Override
    public double noiseAmplitude() {
        return noise;
    }

    /** A state without the flag was saved by a run whose noise came from {@code seed}, and continues with that noise. */
    @Override
    public void persist(State state) {
        if (runNoise.key() != instanceNoise.key()) {
            usesRunNoise = state.contains("run-noise") && state.flag("run-noise", usesRunNoise);
            blocks.ifPresent(OffsetBlocks::invalidate);
        }
    }
}
