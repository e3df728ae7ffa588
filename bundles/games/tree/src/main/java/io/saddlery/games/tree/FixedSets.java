package io.saddlery.games.tree;

import io.saddlery.api.tree.Treeplex;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Removes one player's fixed information sets from a game. They become chance moves, and scale the payoffs below them. */
final class FixedSets {
    private final SequenceForm.Player original;
    private final Map<Integer, double[]> fixed;

    /** For each original sequence, its longest prefix that ends in a free action, as a restricted sequence. */
    private final int[] freeSequences;

    /** For each original sequence, the product of the probabilities of its fixed actions. */
    private final double[] reaches;

    private final SequenceForm.Player restricted;

    /** {@code fixed} maps the index of a set to its action probabilities. */
    FixedSets(SequenceForm.Player original, Map<Integer, double[]> fixed) {
        this.original = original;
        this.fixed = fixed;
        Treeplex treeplex = original.treeplex();
        freeSequences = new int[treeplex.sequenceCount()];
        reaches = Vectors.filled(freeSequences.length, 1);
        List<InformationSet> freeSets = new ArrayList<>();
        int[] parents = new int[treeplex.setCount() - fixed.size()];
        int[] starts = new int[parents.length + 1];
        starts[0] = 1;
        for (int set = 0; set < treeplex.setCount(); set++) {
            int parent = treeplex.parents()[set];
            int index = freeSets.size();
            double[] probabilities = fixed.get(set);
            for (int action = 0; action < treeplex.actionCount(set); action++) {
                int sequence = treeplex.starts()[set] + action;
                freeSequences[sequence] = probabilities == null ? starts[index] + action : freeSequences[parent];
                reaches[sequence] = reaches[parent] * (probabilities == null ? 1 : probabilities[action]);
            }
            if (probabilities == null) {
                parents[index] = freeSequences[parent];
                starts[index + 1] = starts[index] + treeplex.actionCount(set);
                freeSets.add(original.sets().get(set));
            }
        }
        restricted = new SequenceForm.Player(new Treeplex(parents, starts), freeSets);
    }

    static SequenceForm restrict(SequenceForm form, FixedSets x, FixedSets y) {
        double[] entries = new double[form.entries().length];
        Arrays.setAll(entries, i -> form.entries()[i] * x.reaches[form.rows()[i]] * y.reaches[form.columns()[i]]);
        return new SequenceForm(
                x.restricted,
                y.restricted,
                Arrays.stream(form.rows()).map(row -> x.freeSequences[row]).toArray(),
                Arrays.stream(form.columns())
                        .map(column -> y.freeSequences[column])
                        .toArray(),
                entries,
                form.payoffRange());
    }

    /** Merges a behavioural strategy of the restricted game with the fixed probabilities. */
    double[] expandBehavior(double[] restrictedBehavior) {
        double[] behavior = new double[freeSequences.length];
        Arrays.setAll(behavior, i -> restrictedBehavior[freeSequences[i]]);
        behavior[0] = 1;
        fixed.forEach((set, probabilities) ->
                System.arraycopy(probabilities, 0, behavior, original.treeplex().starts()[set], probabilities.length));
        return behavior;
    }
}
