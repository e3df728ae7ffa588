package io.saddlery.oracles.matrix;

import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.WorkerPool;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/** The matrix game restricted to the pure strategies found so far. Rows belong to y, the maximiser. */
final class Subgame {
    /** The number of solves for which a strategy may be non-basic before it can be pruned. */
    private static final int MIN_PRUNING_AGE = 4;

    private final ResponseOracle oracle;
    private final double centre;
    private final double unit;
    private final List<Atom> atomsX = new ArrayList<>();
    private final List<Atom> atomsY = new ArrayList<>();
    private final Tableau tableau;
    private final SimplexMethod method;

    /** Starts from one pure strategy for each player; {@code scale} is roughly the range of the payoff. */
    Subgame(ResponseOracle oracle, double[] x, double[] y, double scale, WorkerPool workers, BooleanSupplier stopped) {
        this.oracle = oracle;
        atomsX.add(new Atom(x));
        atomsY.add(new Atom(y));
        centre = oracle.computePayoffs(Seat.X, x, atomsY)[0];
        unit = Math.scalb(1.0, -Math.getExponent(scale));
        tableau = new Tableau(new double[1][1], workers, stopped);
        tableau.buildCrashBasis(1);
        method = new SimplexMethod(tableau, stopped);
    }

    private List<Atom> getAtoms(Seat seat) {
        return seat.pick(atomsX, atomsY);
    }

    int getSize() {
        return Math.max(atomsX.size(), atomsY.size());
    }

    /** Adds a pure strategy, and returns whether it is new. */
    boolean addStrategy(Seat seat, double[] point) {
        Atom atom = new Atom(point);
        if (getAtoms(seat).stream().anyMatch(atom::hasSamePoint)) {
            return false;
        }
        double[] payoffs = oracle.computePayoffs(seat, point, getAtoms(seat.other()));
        Arrays.setAll(payoffs, k -> (payoffs[k] - centre) * unit);
        if (!Vectors.allFinite(payoffs)) {
            throw new RunFailure("the payoff is not finite at " + seat + " = "
                    + Arrays.toString(Arrays.copyOf(point, Math.min(8, point.length)))
                    + "; restrict the domains to where it is defined");
        }
        getAtoms(seat).add(atom);
        if (seat == Seat.X) {
            tableau.addColumn(payoffs);
        } else {
            tableau.addRow(payoffs);
        }
        return true;
    }

    void solve() {
        method.solve();
        pruneAtoms(atomsX, tableau.findBasicColumns(), tableau::removeColumn);
        pruneAtoms(atomsY, tableau.findBindingRows(), tableau::removeRow);
    }

    private static void pruneAtoms(List<Atom> atoms, boolean[] inBasis, IntConsumer remover) {
        int used = 0;
        for (int k = 0; k < inBasis.length; k++) {
            atoms.get(k).age = inBasis[k] ? 0 : atoms.get(k).age + 1;
            used += inBasis[k] ? 1 : 0;
        }
        // Each pivot updates the whole tableau, which costs more than regenerating a pruned strategy.
        int surplus = atoms.size() - used - used / 8 - 64;
        if (surplus <= 0) {
            return;
        }
        int[] ages = atoms.stream().mapToInt(atom -> atom.age).sorted().toArray();
        int limit = Math.max(MIN_PRUNING_AGE, ages[ages.length - surplus]);
        for (int k = atoms.size() - 1; k >= 0; k--) {
            if (atoms.get(k).age > limit) {
                remover.accept(k);
                Collections.swap(atoms, k, atoms.size() - 1);
                atoms.removeLast();
            }
        }
    }

    /** One player's strategy in the last equilibrium. */
    Strategy getEquilibriumStrategy(Seat seat) {
        return oracle.createMixture(
                getAtoms(seat), seat == Seat.X ? tableau.computeColumnStrategy() : tableau.computeRowStrategy());
    }

    /** A copy of the player's best response among its atoms. */
    double[] findBestAtom(Seat seat, Strategy opponent) {
        double[] losses = new double[getAtoms(seat).size()];
        for (int k = 0; k < opponent.size(); k++) {
            Vectors.addScaled(
                    seat.sign() * opponent.weight(k),
                    oracle.computePayoffs(seat.other(), opponent.atom(k), getAtoms(seat)),
                    losses);
        }
        return getAtoms(seat).get(Vectors.argMin(losses)).point.clone();
    }
}
