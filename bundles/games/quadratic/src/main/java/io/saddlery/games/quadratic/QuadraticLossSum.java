package io.saddlery.games.quadratic;

import io.saddlery.api.Offers;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.LinearLoss;
import io.saddlery.api.game.QuadraticLoss;
import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.CompensatedVector;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.AbstractLossSum;
import java.util.Arrays;

/**
 * One player's cumulative loss. With u its own action and v the opponent's, a round's loss is
 * ½uᵀM_uu u + uᵀ(M_uv v + q_u) − ½vᵀM_vv v − vᵀq_v, plus a constant. The product with M_uv is deferred until the sum
 * is read, so only Σv is kept for each phase.
 */
final class QuadraticLossSum extends AbstractLossSum implements QuadraticLoss {
    private final GameStructure structure;
    private final AffineRounds rounds;
    private final Seat seat;
    private final int ownOffset;
    private final int opponentOffset;
    private final PhaseWeights weights;
    private final CompensatedVector[] opponents;
    private final CompensatedVector offsets;
    private final CompensatedSum constant = new CompensatedSum();
    private final double[] offset;
    private final double[] ownPart;
    private final double[] padded;
    private final OpponentTerms opponentTerms;
    private final PendingRounds pending;

    /** The opponent's actions in the pending rounds, with one array for each coordinate. */
    private final double[][] pendingActions;

    private final double[] pendingConstants;

    QuadraticLossSum(GameStructure structure, AffineRounds rounds, Seat seat) {
        super(structure.domain(seat), true);
        this.structure = structure;
        this.rounds = rounds;
        this.seat = seat;
        ownOffset = structure.firstCoordinate(seat);
        opponentOffset = structure.firstCoordinate(seat.other());
        offset = new double[structure.dimension()];
        padded = new double[offset.length];
        ownPart = new double[structure.domain(seat).dimension()];
        offsets = new CompensatedVector(ownPart.length);
        weights = new PhaseWeights(rounds, ownOffset, ownPart.length);
        opponents = new CompensatedVector[rounds.phaseCount()];
        Arrays.setAll(opponents, phase -> new CompensatedVector(offset.length - ownPart.length));
        opponentTerms = new OpponentTerms(structure, seat.other());
        pending = new PendingRounds(rounds.findOffsetBlocks(), this::addBlock);
        pendingConstants = new double[rounds.findOffsetBlocks().isPresent() ? OffsetBlocks.LENGTH : 0];
        pendingActions = new double[offset.length - ownPart.length][pendingConstants.length];
    }

    @Override
    public void add(long round, Strategy opponent, double weight) {
        int phase = rounds.phase(round);
        if (weight != 1 || !opponent.isPure() || opponent.weight(0) != 1) {
            pending.flush();
            addRound(round, phase, opponent, weight);
            return;
        }
        int index = pending.tryAppend(round, phase);
        if (index < 0) {
            addRound(round, phase, opponent, weight);
            return;
        }
        double[] action = opponent.atom(0);
        for (int j = 0; j < action.length; j++) {
            pendingActions[j][index] = action[j];
        }
        pending.flushIfFull();
    }

    private void addRound(long round, int phase, Strategy opponent, double weight) {
        double[][] matrix = rounds.matrix(phase);
        double constantTerm = seat.sign() * rounds.offset(round, offset);
        for (int k = 0; k < opponent.size(); k++) {
            opponents[phase].add(weight * opponent.weight(k), opponent.atom(k));
            constantTerm -= opponent.weight(k) * opponentTerms.evaluateRound(matrix, offset, opponent.atom(k));
        }
        System.arraycopy(offset, ownOffset, ownPart, 0, ownPart.length);
        offsets.add(weight, ownPart);
        weights.add(phase, weight);
        constant.add(weight * constantTerm);
    }

    private void addBlock(int phase, double[][] offsetColumns, int count) {
        opponents[phase].addColumns(pendingActions, 0, count);
        offsets.addColumns(offsetColumns, ownOffset, count);
        weights.addRounds(phase, count);
        opponentTerms.evaluateNegatedBlock(
                rounds.matrix(phase), offsetColumns, pendingActions, count, pendingConstants);
        constant.addAll(pendingConstants, count);
    }

    @Override
    public void clear() {
        pending.flush();
        for (CompensatedVector sum : opponents) {
            sum.clear();
        }
        weights.clear();
        offsets.clear();
        constant.clear();
    }

    @Override
    public double[][] hessian() {
        pending.flush();
        return weights.matrix();
    }

    @Override
    public double readCoefficients(double[] linear) {
        pending.flush();
        offsets.copyTo(linear);
        int end = opponentOffset + offset.length - linear.length;
        for (int phase = 0; phase < opponents.length; phase++) {
            if (weights.weightOf(phase) != 0 && structure.coupled()) {
                for (int j = opponentOffset; j < end; j++) {
                    padded[j] = opponents[phase].get(j - opponentOffset);
                }
                double[][] matrix = rounds.matrix(phase);
                for (int i = 0; i < linear.length; i++) {
                    linear[i] += Vectors.dot(matrix[ownOffset + i], padded, opponentOffset, end);
                }
            }
        }
        return constant.getValue();
    }

    @Override
    public double value(double[] point) {
        double constantTerm = readCoefficients(ownPart);
        return constantTerm
                + Vectors.dot(ownPart, point)
                + 0.5 * Vectors.computeQuadraticForm(hessian(), point, 0, point.length);
    }

    @Override
    public void gradient(double[] point, double[] out) {
        readCoefficients(out);
        Vectors.addTransposed(1, hessian(), point, out);
    }

    @Override
    public void offer(Offers offers) {
        offers.share(QuadraticLoss.KEY, this);
        if (structure.linearPlayers().contains(seat)) {
            offers.share(LinearLoss.KEY, this::readCoefficients);
        }
    }

    @Override
    public void persist(State state) {
        pending.flush();
        for (int phase = 0; phase < opponents.length; phase++) {
            state.part("opponent/" + phase, opponents[phase]);
        }
        state.part("weights", weights);
        state.part("offsets", offsets);
        state.part("constant", constant);
    }
}
