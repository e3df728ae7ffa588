package io.saddlery.games.quadratic;

import io.saddlery.api.State;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.RoundSum;
import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.CompensatedVector;

/** A sum of affine rounds: a weight for each phase and one vector, so adding a round takes O(d). */
final class AffineRoundSum implements RoundSum, AffineRounds {
    private final AffineRounds rounds;
    private final PhaseWeights weights;
    private final CompensatedVector offsets;
    private final CompensatedSum constant = new CompensatedSum();
    private final double[] offset;
    private final PendingRounds pending;
    private final Game total;

    AffineRoundSum(GameStructure structure, AffineRounds rounds) {
        this.rounds = rounds;
        offset = new double[structure.dimension()];
        offsets = new CompensatedVector(offset.length);
        weights = new PhaseWeights(rounds, 0, offset.length);
        pending = new PendingRounds(rounds.findOffsetBlocks(), this::addBlock);
        total = new AffineGame(structure, this);
    }

    @Override
    public void add(long round, double weight) {
        int phase = rounds.phase(round);
        if (weight != 1) {
            pending.flush();
        } else if (pending.tryAppend(round, phase) >= 0) {
            pending.flushIfFull();
            return;
        }
        weights.add(phase, weight);
        constant.add(weight * rounds.offset(round, offset));
        offsets.add(weight, offset);
    }

    private void addBlock(int phase, double[][] offsetColumns, int count) {
        weights.addRounds(phase, count);
        offsets.addColumns(offsetColumns, 0, count);
    }

    @Override
    public void clear() {
        pending.flush();
        weights.clear();
        offsets.clear();
        constant.clear();
    }

    @Override
    public Game total() {
        return total;
    }

    @Override
    public double[][] matrix(int phase) {
        pending.flush();
        return weights.matrix();
    }

    @Override
    public double offset(long round, double[] out) {
        pending.flush();
        offsets.copyTo(out);
        return constant.getValue();
    }

    @Override
    public long label(long round) {
        return 0;
    }

    @Override
    public void persist(State state) {
        pending.flush();
        state.part("weights", weights);
        state.part("offsets", offsets);
        state.part("constant", constant);
    }
}
