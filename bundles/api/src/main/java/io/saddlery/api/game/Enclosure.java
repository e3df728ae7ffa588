package io.saddlery.api.game;

import io.saddlery.api.Key;
import io.saddlery.api.Seat;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Proven bounds on a {@link Loss} and its gradient over a box, with which branch and bound certifies a nonconvex
 * minimum.
 */
public interface Enclosure {
    /** Offered by a {@link Loss}. */
    Key<Enclosure> KEY = Key.of(Enclosure.class, "bounds on the loss over a box");

    /**
     * Adds the bounds of the loss to a cell's bounds.
     *
     * @param cell the box, and the bounds to add to
     */
    void addTo(Cell cell);

    /** {@return roughly how many payoffs one call bounds, by which a search limits its effort} */
    default int terms() {
        return 1;
    }

    /** Proven bounds on one round of a game, as a function of one player's action. */
    interface OfPayoff {
        /** Offered by a {@link Game}. */
        Key<OfPayoff> KEY = Key.guarded(OfPayoff.class, "bounds on the payoff over a box", OfPayoff::guarded);

        /**
         * Adds the bounds of the weighted payoff to a cell's bounds.
         *
         * @param cell the box of the player's actions, and the bounds to add to
         * @param round the round number, from 1
         * @param seat the player
         * @param opponent the opponent's action; read-only
         * @param weight the factor of the payoff f, of either sign
         */
        void addTo(Cell cell, long round, Seat seat, double[] opponent, double weight);

        /** {@return as {@link Enclosure#terms}, for a round that is itself a sum} */
        default int terms() {
            return 1;
        }

        private static OfPayoff guarded(OfPayoff bounds, LongConsumer roundCheck) {
            return new OfPayoff() {
                @Override
                public void addTo(Cell cell, long round, Seat seat, double[] opponent, double weight) {
                    roundCheck.accept(round);
                    bounds.addTo(cell, round, seat, opponent, weight);
                }

                @Override
                public int terms() {
                    return bounds.terms();
                }
            };
        }
    }

    /** A box, with bounds on a continuous function and its gradient over the box's intersection with the domain. */
    final class Cell {
        /** The minimum of each coordinate; read-only for an enclosure. */
        public final double[] lower;
        /** The maximum of each coordinate; read-only for an enclosure. */
        public final double[] upper;
        /** A point of both the box and the domain; read-only for an enclosure. */
        public final double[] anchor;

        /** A lower bound on each partial derivative. */
        public final double[] leastSlope;
        /** An upper bound on each partial derivative. */
        public final double[] greatestSlope;

        private double leastValue;

        /**
         * Creates a cell at the origin, with the bounds of the zero function.
         *
         * @param dimension the number of coordinates
         */
        public Cell(int dimension) {
            lower = new double[dimension];
            upper = new double[dimension];
            anchor = new double[dimension];
            leastSlope = new double[dimension];
            greatestSlope = new double[dimension];
        }

        /** Resets the bounds to those of the zero function, and keeps the box. */
        public void clear() {
            leastValue = 0;
            Arrays.fill(leastSlope, 0);
            Arrays.fill(greatestSlope, 0);
        }

        /** {@return a lower bound on the function} */
        public double leastValue() {
            return leastValue;
        }

        /**
         * Adds a weighted term to the bound on the function.
         *
         * @param weight the factor of the term, of either sign
         * @param min a lower bound on the term, which may be infinite
         * @param max an upper bound on the term, which may be infinite
         */
        public void addValue(double weight, double min, double max) {
            if (weight != 0) {
                leastValue += weight * (weight > 0 ? min : max);
            }
        }

        /**
         * Adds a weighted term to the bounds on one partial derivative.
         *
         * @param coordinate the index of the coordinate, from 0
         * @param weight the factor of the term, of either sign
         * @param min a lower bound on the term's partial derivative, which may be infinite
         * @param max an upper bound on it, which may be infinite
         */
        public void addSlope(int coordinate, double weight, double min, double max) {
            if (weight != 0) {
                leastSlope[coordinate] += weight * (weight > 0 ? min : max);
                greatestSlope[coordinate] += weight * (weight > 0 ? max : min);
            }
        }
    }
}
