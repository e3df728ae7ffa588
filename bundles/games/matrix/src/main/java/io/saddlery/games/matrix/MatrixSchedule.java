package io.saddlery.games.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.Offers;
import io.saddlery.api.Stateful;
import java.util.OptionalLong;

/** The matrix of each round, and the factor that turns it into the payoff: f_t = factor · xᵀAy. */
interface MatrixSchedule extends Stateful {
    /** A matrix with the shape of all rounds, and a typical cost of multiplication. */
    Matrix getPrototype();

    default int getRowCount() {
        return getPrototype().rows();
    }

    default int getColumnCount() {
        return getPrototype().columns();
    }

    Matrix getMatrix(long round);

    double getFactor(long round);

    /** Rounds with the same label have the same matrix and factor, now and later. */
    long getLabel(long round);

    /** A new, empty sum of these rounds. */
    default Sum createSum() {
        return new EntrywiseSum(this);
    }

    /** Offers the capabilities that are specific to this schedule. */
    default void offer(Offers offers) {}

    default OptionalLong rounds() {
        return OptionalLong.empty();
    }

    /** A weighted sum of rounds, as a schedule whose every round is the total. */
    interface Sum extends MatrixSchedule {
        void add(long round, double weight);

        void clear();
    }
}
