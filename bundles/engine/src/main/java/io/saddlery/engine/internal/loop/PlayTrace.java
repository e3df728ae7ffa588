package io.saddlery.engine.internal.loop;

import io.saddlery.api.RandomStream;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Operator;
import java.util.Optional;

/** Hashes every round against an adaptive game, to verify that a replay from the seed repeats the run. */
final class PlayTrace implements Stateful {
    /** Keeps a hash exact when it is stored as a double. */
    private static final long HASH_MASK = (1L << 52) - 1;

    private static final long UNKNOWN = -1;

    private final Optional<Operator> operator;
    private final double[] operatorX;
    private final double[] operatorY;
    private long atomHash;
    private long responseHash;

    /**
     * The hashes after some round.
     *
     * @param responses covers the weights and the game's operator; unknown in a run resumed from a format-1 checkpoint
     */
    record Digest(long atoms, long responses) {
        boolean matchesReplay(Digest replay) {
            return atoms == replay.atoms && (responses == UNKNOWN || responses == replay.responses);
        }
    }

    PlayTrace(Optional<Operator> operator, int dimensionX, int dimensionY) {
        this.operator = operator;
        operatorX = new double[dimensionX];
        operatorY = new double[dimensionY];
    }

    void addRound(long round, Strategy x, Strategy y) {
        atomHash = hashAtoms(hashAtoms(atomHash, x), y) & HASH_MASK;
        if (responseHash != UNKNOWN) {
            if (operator.isPresent()) {
                operator.get().apply(round, x.atom(0), y.atom(0), operatorX, operatorY);
            }
            responseHash = hashWeights(hashWeights(hashArray(hashArray(responseHash, operatorX), operatorY), x), y)
                    & HASH_MASK;
        }
    }

    Digest getDigest() {
        return new Digest(atomHash, responseHash);
    }

    private static long hashAtoms(long hash, Strategy strategy) {
        for (int i = 0; i < strategy.size(); i++) {
            hash = hashArray(hash, strategy.atom(i));
        }
        return hash;
    }

    private static long hashWeights(long hash, Strategy strategy) {
        for (int i = 0; i < strategy.size(); i++) {
            hash = hashValue(hash, strategy.weight(i));
        }
        return hash;
    }

    private static long hashArray(long hash, double[] values) {
        for (double value : values) {
            hash = hashValue(hash, value);
        }
        return hash;
    }

    private static long hashValue(long hash, double value) {
        return RandomStream.mix(hash + Double.doubleToLongBits(value));
    }

    @Override
    public void persist(State state) {
        atomHash = state.count("trace", atomHash);
        responseHash = state.contains("response-trace") ? state.count("response-trace", responseHash) : UNKNOWN;
    }
}
