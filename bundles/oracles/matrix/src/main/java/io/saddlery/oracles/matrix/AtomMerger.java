package io.saddlery.oracles.matrix;

import io.saddlery.api.Strategy;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Merges nearby atoms of a mixed strategy, which approximate one atom of the true equilibrium. */
final class AtomMerger {
    private AtomMerger() {}

    /**
     * Merges each atom with the nearest heavier one within {@code radius}, at their weighted mean. Unmerged atoms of
     * weight at most {@code minWeight} are dropped. The result is in descending order of weight.
     */
    static Strategy mergeAtoms(Strategy mixture, double radius, double minWeight) {
        List<double[]> centres = new ArrayList<>();
        double[] weights = new double[mixture.size()];
        for (int k : sortByWeight(mixture)) {
            double[] atom = mixture.atom(k);
            double[] distances = centres.stream()
                    .mapToDouble(centre -> Vectors.distance(centre, atom))
                    .toArray();
            int nearest = Vectors.argMin(distances);
            if (!centres.isEmpty() && distances[nearest] <= radius) {
                weights[nearest] += mixture.weight(k);
                double fraction = mixture.weight(k) / weights[nearest];
                double[] centre = centres.get(nearest);
                Arrays.setAll(centre, i -> centre[i] + fraction * (atom[i] - centre[i]));
            } else if (centres.isEmpty() || mixture.weight(k) > minWeight) {
                weights[centres.size()] = mixture.weight(k);
                centres.add(atom.clone());
            }
        }
        double[] probabilities = Probabilities.normalise(weights);
        Strategy merged = new Strategy(mixture.dimension());
        merged.clear();
        for (int k : TopK.selectIndices(probabilities, centres.size())) {
            merged.add(centres.get(k), probabilities[k]);
        }
        return merged;
    }

    static int[] sortByWeight(Strategy mixture) {
        return TopK.selectIndices(
                IntStream.range(0, mixture.size()).mapToDouble(mixture::weight).toArray(), mixture.size());
    }
}
