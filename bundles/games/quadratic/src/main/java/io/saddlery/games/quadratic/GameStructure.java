package io.saddlery.games.quadratic;

import io.saddlery.api.Seat;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Product;
import io.saddlery.numerics.matrix.MemoryCheck;
import java.util.EnumSet;
import java.util.Set;

/**
 * The domains and the zero blocks that a game shares with the sums of its rounds.
 *
 * @param hasPayoff false for a variational inequality
 * @param linearPlayers the players whose loss is linear in every round
 * @param coupled whether a player's gradient ever depends on the opponent
 */
record GameStructure(Domain x, Domain y, boolean hasPayoff, Set<Seat> linearPlayers, boolean coupled) {
    static GameStructure ofGame(Domain x, Domain y, AffineRounds rounds) {
        int n = x.dimension();
        int d = n + y.dimension();
        Set<Seat> linearPlayers = EnumSet.noneOf(Seat.class);
        if (isZeroBlock(rounds, 0, n, 0, n)) {
            linearPlayers.add(Seat.X);
        }
        if (isZeroBlock(rounds, n, d, n, d)) {
            linearPlayers.add(Seat.Y);
        }
        return new GameStructure(x, y, true, linearPlayers, !isZeroBlock(rounds, 0, n, n, d));
    }

    static GameStructure ofInequality(Domain x) {
        return new GameStructure(x, Product.EMPTY, false, Set.of(), false);
    }

    private static boolean isZeroBlock(AffineRounds rounds, int top, int bottom, int left, int right) {
        for (int phase = 0; phase < rounds.phaseCount(); phase++) {
            double[][] matrix = rounds.matrix(phase);
            for (int i = top; i < bottom; i++) {
                for (int j = left; j < right; j++) {
                    if (matrix[i][j] != 0) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Rejects domains whose matrices, with the copies that sums and solvers make, would not fit in memory. */
    static void requireMemory(long dimension, int phases) {
        MemoryCheck.requireBytes(
                8.0 * dimension * dimension * (phases + 3), "a game with " + dimension + " coordinates");
    }

    int dimension() {
        return x.dimension() + y.dimension();
    }

    Domain domain(Seat seat) {
        return seat.pick(x, y);
    }

    /** Returns the index of a player's first coordinate in z. */
    int firstCoordinate(Seat seat) {
        return seat == Seat.X ? 0 : x.dimension();
    }

    boolean isBilinear() {
        return linearPlayers.size() == 2;
    }

    boolean isBounded() {
        return Double.isFinite(x.diameter() + y.diameter());
    }
}
