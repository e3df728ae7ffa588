package io.saddlery.oracles.matrix;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.game.ZeroSumGame;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** Colonel Blotto on the probabilities of each troop count in each field: f is the value that y wins, minus x's. */
record Blotto(Allocations x, Allocations y, double[] values) implements ZeroSumGame {
    Blotto(int troopsX, int troopsY, double... values) {
        this(new Allocations(troopsX, values.length), new Allocations(troopsY, values.length), values);
    }

    @Override
    public double value(long round, double[] p, double[] q) {
        double[] gradient = new double[p.length];
        computeAdvantage(q, y.troops, gradient, x.troops, -1);
        return Vectors.dot(p, gradient);
    }

    @Override
    public void gradient(long round, double[] p, double[] q, double[] gx, double[] gy) {
        computeAdvantage(q, y.troops, gx, x.troops, -1);
        computeAdvantage(p, x.troops, gy, y.troops, 1);
    }

    private void computeAdvantage(double[] opponent, int opponentTroops, double[] out, int troops, int sign) {
        for (int field = 0; field < values.length; field++) {
            int from = field * (opponentTroops + 1);
            double lead = 0;
            for (int k = 0; k <= opponentTroops; k++) {
                lead -= opponent[from + k];
            }
            for (int k = 0; k <= troops; k++) {
                double tie = k <= opponentTroops ? opponent[from + k] : 0;
                out[field * (troops + 1) + k] = sign * values[field] * (lead + tie);
                lead += 2 * tie;
            }
        }
    }

    @Override
    public void offer(Offers offers) {
        ZeroSumGame.super.offer(offers);
        offers.share(Property.BILINEAR, Property.HOLDS);
    }

    record Allocations(int troops, int fields) implements Domain, LinearOracle {
        @Override
        public String name() {
            return "allocations";
        }

        @Override
        public int dimension() {
            return fields * (troops + 1);
        }

        @Override
        public double diameter() {
            return Math.sqrt(2.0 * fields);
        }

        @Override
        public double[] start() {
            double[] point = new double[dimension()];
            minimise(new double[dimension()], point);
            return point;
        }

        @Override
        public double violation(double[] point) {
            return Math.abs(Vectors.sum(point) - fields);
        }

        @Override
        public void minimise(double[] cost, double[] out) {
            double[][] minCosts = new double[fields][];
            int[][] choice = new int[fields][troops + 1];
            minCosts[0] = Arrays.copyOf(cost, troops + 1);
            Arrays.setAll(choice[0], used -> used);
            for (int field = 1; field < fields; field++) {
                minCosts[field] = Vectors.filled(troops + 1, Double.POSITIVE_INFINITY);
                for (int used = 0; used <= troops; used++) {
                    for (int k = 0; k <= used; k++) {
                        double total = minCosts[field - 1][used - k] + cost[field * (troops + 1) + k];
                        if (total < minCosts[field][used]) {
                            minCosts[field][used] = total;
                            choice[field][used] = k;
                        }
                    }
                }
            }
            Arrays.fill(out, 0);
            for (int field = fields - 1, left = troops; field >= 0; field--) {
                out[field * (troops + 1) + choice[field][left]] = 1;
                left -= choice[field][left];
            }
        }

        @Override
        public void offer(Offers offers) {
            offers.share(LinearOracle.KEY, this);
        }
    }
}
