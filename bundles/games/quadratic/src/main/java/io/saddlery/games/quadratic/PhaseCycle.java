package io.saddlery.games.quadratic;

import io.saddlery.api.BadInput;
import io.saddlery.api.game.GameContext;
import io.saddlery.numerics.ConstantMatrix;
import io.saddlery.numerics.SymmetricEigen;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The phases that an experiment lists, repeated in a cycle. */
final class PhaseCycle implements AffineSequence {
    /** The maximum number of rounds in one phase. */
    static final double MAX_PHASE_ROUNDS = 1e12;

    private final PhaseOperator[] stages;
    private final ConstantMatrix[] packedMatrices;
    private final long[] ends;
    private final Optional<OffsetBlocks> blocks;

    /** A phase's operator and its number of rounds. */
    record PhaseOperator(long rounds, double[][] matrix, double[] offset, Curvature curvature) {}

    PhaseCycle(List<PhaseOperator> stages) {
        this.stages = stages.toArray(PhaseOperator[]::new);
        packedMatrices =
                stages.stream().map(stage -> new ConstantMatrix(stage.matrix())).toArray(ConstantMatrix[]::new);
        ends = new long[stages.size()];
        long end = 0;
        for (int phase = 0; phase < ends.length; phase++) {
            end += stages.get(phase).rounds();
            ends[phase] = end;
        }
        blocks = OffsetBlocks.createIfSmall(stages.getFirst().offset().length, this::generateBlock);
    }

    /** Converts each phase of an experiment, and adds the phase's index to any error. */
    static <P> PhaseCycle of(List<P> phases, int dimension, BiFunction<P, String, PhaseOperator> converter) {
        if (phases.isEmpty()) {
            throw BadInput.at("phases", "the list is empty; give a phase, or leave it out for a generated game");
        }
        GameStructure.requireMemory(dimension, phases.size());
        List<PhaseOperator> stages = new ArrayList<>();
        for (P phase : phases) {
            try {
                stages.add(converter.apply(phase, "phase " + (stages.size() + 1)));
            } catch (BadInput error) {
                throw error.within("phases[" + stages.size() + "]");
            }
        }
        return new PhaseCycle(stages);
    }

    /** An experiment without {@code rounds} plays the cycle once. */
    OptionalLong findRoundLimit(GameContext context) {
        return context.horizon().isPresent() || context.isLive()
                ? OptionalLong.empty()
                : OptionalLong.of(ends[ends.length - 1]);
    }

    @Override
    public int phaseCount() {
        return stages.length;
    }

    @Override
    public int phase(long round) {
        if (ends.length == 1) {
            return 0;
        }
        int found = Arrays.binarySearch(ends, (round - 1) % ends[ends.length - 1] + 1);
        return found < 0 ? -found - 1 : found;
    }

    @Override
    public long label(long round) {
        return phase(round);
    }

    @Override
    public double[][] matrix(int phase) {
        return stages[phase].matrix();
    }

    @Override
    public void multiply(int phase, double[] z, double[] out) {
        packedMatrices[phase].multiply(z, out);
    }

    @Override
    public double offset(long round, double[] out) {
        Vectors.copy(stages[phase(round)].offset(), out);
        return 0;
    }

    @Override
    public Optional<OffsetBlocks> findOffsetBlocks() {
        return blocks;
    }

    private void generateBlock(long firstRound, double[][] columns) {
        int start = 0;
        while (start < OffsetBlocks.LENGTH) {
            int phase = phase(firstRound + start);
            long remaining = ends[phase] - (firstRound + start - 1) % ends[ends.length - 1];
            int end = ends.length == 1 ? OffsetBlocks.LENGTH : (int) Math.min(OffsetBlocks.LENGTH, start + remaining);
            for (int i = 0; i < columns.length; i++) {
                Arrays.fill(columns[i], start, end, stages[phase].offset()[i]);
            }
            start = end;
        }
    }

    @Override
    public Curvature curvature() {
        return Stream.of(stages)
                .map(PhaseOperator::curvature)
                .reduce(Curvature::min)
                .orElseThrow();
    }

    @Override
    public double spectralNormBound() {
        return Stream.of(stages)
                .mapToDouble(stage -> SymmetricEigen.computeSpectralNorm(stage.matrix()))
                .max()
                .orElseThrow();
    }

    @Override
    public List<double[]> extremeOffsets(int phase) {
        return List.of(stages[phase].offset());
    }
}
