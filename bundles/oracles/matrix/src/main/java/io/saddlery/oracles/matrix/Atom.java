package io.saddlery.oracles.matrix;

import io.saddlery.api.Strategy;
import java.util.Arrays;
import java.util.List;

/** A pure strategy in a subgame. Vertices of combinatorial domains are mostly zeros, which its loops skip. */
final class Atom {
    final double[] point;
    /** The number of consecutive subgame solves in which this atom was non-basic. */
    int age;

    private final int[] support;

    Atom(double[] point) {
        this.point = point;
        int[] nonzero = new int[point.length];
        int count = 0;
        for (int i = 0; i < point.length; i++) {
            if (point[i] != 0) {
                nonzero[count++] = i;
            }
        }
        support = Arrays.copyOf(nonzero, count);
    }

    static Strategy computeMean(List<Atom> atoms, double[] weights) {
        double[] mean = new double[atoms.getFirst().point.length];
        for (int k = 0; k < weights.length; k++) {
            if (weights[k] > 0) {
                Atom atom = atoms.get(k);
                for (int i : atom.support) {
                    mean[i] += weights[k] * atom.point[i];
                }
            }
        }
        return Strategy.pure(mean);
    }

    double dot(double[] vector) {
        double sum = 0;
        for (int i : support) {
            sum += point[i] * vector[i];
        }
        return sum;
    }

    boolean hasSamePoint(Atom other) {
        return Arrays.equals(support, other.support) && Arrays.equals(point, other.point);
    }
}
