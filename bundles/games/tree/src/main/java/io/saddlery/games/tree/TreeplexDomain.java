package io.saddlery.games.tree;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.tree.Treeplex;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The realisation plans of one player. */
final class TreeplexDomain implements Domain {
    private final SequenceForm.Player player;
    private final Treeplex treeplex;
    private final double diameter;

    TreeplexDomain(SequenceForm.Player player) {
        this.player = player;
        treeplex = player.treeplex();
        // Two pure plans differ in at most twice the largest number of actions that one of them takes.
        double[] costs = Vectors.filled(dimension(), -1);
        minimiseInPlace(treeplex, costs);
        diameter = dimension() == treeplex.setCount() + 1 ? 0 : Math.sqrt(2 * (-costs[0] - 1));
    }

    /** Adds to each sequence's cost the minimum cost of the moves after it, so that index 0 has the overall minimum. */
    static void minimiseInPlace(Treeplex treeplex, double[] costs) {
        for (int set = treeplex.setCount() - 1; set >= 0; set--) {
            costs[treeplex.parents()[set]] += costs[findBestAction(treeplex, set, costs)];
        }
    }

    /** Returns the first sequence of minimum cost at a set. */
    static int findBestAction(Treeplex treeplex, int set, double[] costs) {
        int best = treeplex.starts()[set];
        for (int i = best + 1; i < treeplex.starts()[set + 1]; i++) {
            best = costs[i] < costs[best] ? i : best;
        }
        return best;
    }

    /** Returns the weight 1 for a best action at every set, also at those that a best plan avoids. Overwrites {@code costs}. */
    static double[] findBestActions(Treeplex treeplex, double[] costs) {
        minimiseInPlace(treeplex, costs);
        double[] weights = new double[costs.length];
        for (int set = 0; set < treeplex.setCount(); set++) {
            weights[findBestAction(treeplex, set, costs)] = 1;
        }
        return weights;
    }

    /** Writes a pure plan of minimum cost. */
    static void minimise(Treeplex treeplex, double[] costs, double[] out) {
        Vectors.copy(costs, out);
        minimiseInPlace(treeplex, out);
        out[0] = 1;
        for (int set = 0; set < treeplex.setCount(); set++) {
            int best = findBestAction(treeplex, set, out);
            Arrays.fill(out, treeplex.starts()[set], treeplex.starts()[set + 1], 0);
            out[best] = out[treeplex.parents()[set]];
        }
    }

    @Override
    public String name() {
        return "treeplex";
    }

    @Override
    public int dimension() {
        return treeplex.sequenceCount();
    }

    @Override
    public double diameter() {
        return diameter;
    }

    @Override
    public double[] start() {
        double[] point = new double[dimension()];
        new TreeplexProjection(treeplex).project(point);
        return point;
    }

    @Override
    public double violation(double[] point) {
        double violation = Math.abs(point[0] - 1);
        for (int set = 0; set < treeplex.setCount(); set++) {
            double total = 0;
            for (int i = treeplex.starts()[set]; i < treeplex.starts()[set + 1]; i++) {
                total += point[i];
                violation = -point[i] > violation ? -point[i] : violation;
            }
            violation = Math.max(violation, Math.abs(total - point[treeplex.parents()[set]]));
        }
        return violation;
    }

    @Override
    public List<String> labels() {
        List<String> labels = new ArrayList<>(List.of("root"));
        for (InformationSet set : player.sets()) {
            String prefix = (set.label().isEmpty() ? "set " + set.number() : set.label()) + " ";
            set.actions().forEach(action -> labels.add(prefix + action));
        }
        return labels;
    }

    @Override
    public void offer(Offers offers) {
        offers.share(Treeplex.KEY, treeplex);
        offers.share(LinearOracle.KEY, (costs, out) -> minimise(treeplex, costs, out));
        offers.supply(Projection.KEY, () -> new TreeplexProjection(treeplex));
    }
}
