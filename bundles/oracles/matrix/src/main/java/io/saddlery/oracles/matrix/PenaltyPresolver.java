package io.saddlery.oracles.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.Seat;
import io.saddlery.numerics.matrix.PayoffScale;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Removes the strategies that risk a penalty, which leaves a well-scaled game for the other methods.
 *
 * <p>If a row has a penalty of −M in some column, a weight of order 1/M on that column deters the row, at a cost of
 * order 1/M. That holds unless the column has a penalty of its own in a remaining row, so removal goes in passes. The
 * result is only a candidate: {@link Certificate} computes its bounds on the whole matrix.
 */
final class PenaltyPresolver {
    private static final int MAX_PASSES = 16;
    private static final int NEVER = Integer.MAX_VALUE;

    /** For each strategy of one player: the pass that removed it, and the opposing strategy that deters it. */
    private record Removals(int[] passes, int[] deterrents, double[] penalties) {
        Removals(int count) {
            this(IntStream.range(0, count).map(_ -> NEVER).toArray(), new int[count], new double[count]);
        }
    }

    @FunctionalInterface
    private interface PenaltyVisitor {
        void visit(Seat owner, int strategy, int opposing, double entry);
    }

    private final Matrix matrix;
    private final PayoffScale scale;
    private final Removals rows;
    private final Removals columns;
    private int passCount;

    PenaltyPresolver(Matrix matrix, PayoffScale scale) {
        this.matrix = matrix;
        this.scale = scale;
        rows = new Removals(matrix.rows());
        columns = new Removals(matrix.columns());
        while (passCount < MAX_PASSES && removeStrategies(passCount)) {
            passCount++;
        }
    }

    /** Runs one pass, and returns whether it removed any strategy. */
    private boolean removeStrategies(int pass) {
        boolean[] exposedRows = new boolean[matrix.rows()];
        boolean[] exposedColumns = new boolean[matrix.columns()];
        visitPenalties((owner, strategy, opposing, _) -> owner.pick(exposedRows, exposedColumns)[strategy] |=
                owner.pick(columns, rows).passes[opposing] == NEVER);
        visitPenalties((owner, strategy, opposing, entry) -> {
            Removals own = owner.pick(rows, columns);
            if (own.passes[strategy] >= pass
                    && !owner.pick(exposedColumns, exposedRows)[opposing]
                    && Math.abs(entry) >= own.penalties[strategy]) {
                own.passes[strategy] = pass;
                own.deterrents[strategy] = opposing;
                own.penalties[strategy] = Math.abs(entry);
            }
        });
        return IntStream.concat(Arrays.stream(rows.passes), Arrays.stream(columns.passes))
                .anyMatch(removedIn -> removedIn == pass);
    }

    private void visitPenalties(PenaltyVisitor visitor) {
        for (int i = 0; i < matrix.rows(); i++) {
            switch (matrix) {
                case Matrix.Dense(double[][] entries) -> {
                    for (int j = 0; j < entries[i].length; j++) {
                        visitEntry(visitor, i, j, entries[i][j]);
                    }
                }
                case Matrix.Sparse(int _, int _, int[] starts, int[] indices, double[] values) -> {
                    for (int k = starts[i]; k < starts[i + 1]; k++) {
                        visitEntry(visitor, i, indices[k], values[k]);
                    }
                }
            }
        }
    }

    private void visitEntry(PenaltyVisitor visitor, int row, int column, double entry) {
        int side = scale.classifyEntry(entry);
        if (side < 0) {
            visitor.visit(Seat.X, row, column, entry);
        } else if (side > 0) {
            visitor.visit(Seat.Y, column, row, entry);
        }
    }

    boolean hasRemovals() {
        return passCount > 0;
    }

    /** The indices of a player's remaining strategies, ascending. The maximin and minimax strategies always remain. */
    int[] findRemaining(Seat seat) {
        int[] passes = seat.pick(rows, columns).passes;
        return IntStream.range(0, passes.length).filter(k -> passes[k] == NEVER).toArray();
    }

    /** Adds to a solution of the remaining game, in place, the weights that deter the removed strategies. */
    void addDeterrents(NormalisedMatrix payoffs, double[] x, double[] y) {
        // A deterrent can only benefit strategies that were removed in an earlier pass.
        for (int pass = passCount - 1; pass >= 0; pass--) {
            StrategyPair pair = payoffs.evaluatePair(x, y);
            addDeterrents(payoffs, Seat.X, pass, pair.rowPayoffs(), y);
            addDeterrents(payoffs, Seat.Y, pass, pair.columnPayoffs(), x);
        }
    }

    private void addDeterrents(NormalisedMatrix payoffs, Seat seat, int pass, double[] products, double[] opponent) {
        Removals own = seat.pick(rows, columns);
        int sign = seat == Seat.X ? 1 : -1;
        double bound = Arrays.stream(findRemaining(seat))
                .mapToDouble(k -> sign * products[k])
                .max()
                .orElseThrow();
        double[] additions = new double[opponent.length];
        for (int k = 0; k < products.length; k++) {
            if (own.passes[k] == pass) {
                int deterrent = own.deterrents[k];
                double penalty = seat == Seat.X ? payoffs.getEntry(k, deterrent) : -payoffs.getEntry(deterrent, k);
                additions[deterrent] = Math.max(additions[deterrent], (sign * products[k] - bound) / (bound - penalty));
            }
        }
        Arrays.setAll(opponent, k -> opponent[k] + additions[k]);
        Probabilities.normalise(opponent);
    }
}
