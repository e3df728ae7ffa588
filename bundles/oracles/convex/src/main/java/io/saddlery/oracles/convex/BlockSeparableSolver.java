package io.saddlery.oracles.convex;

import io.saddlery.api.State;
import io.saddlery.api.domain.IncrementalQuadraticSolver;
import io.saddlery.numerics.Vectors;
import java.util.List;

/** Independent solvers for groups of coordinates that neither the Hessian nor a constraint couples. */
final class BlockSeparableSolver implements IncrementalQuadraticSolver {
    private final IncrementalQuadraticSolver[] solvers;
    private final double[][] buffers;
    private final double[] point;

    BlockSeparableSolver(List<IncrementalQuadraticSolver> solvers) {
        this.solvers = solvers.toArray(IncrementalQuadraticSolver[]::new);
        buffers = solvers.stream()
                .map(solver -> solver.currentMinimiser().clone())
                .toArray(double[][]::new);
        point = Vectors.concatenate(buffers);
    }

    @Override
    public double[] currentMinimiser() {
        return point;
    }

    @Override
    public void restart(double[] start) {
        Vectors.copy(start, point);
        for (int k = 0, from = 0; k < solvers.length; from += buffers[k++].length) {
            System.arraycopy(start, from, buffers[k], 0, buffers[k].length);
            solvers[k].restart(buffers[k]);
        }
    }

    @Override
    public void setRidge(double epsilon) {
        for (IncrementalQuadraticSolver solver : solvers) {
            solver.setRidge(epsilon);
        }
    }

    @Override
    public void recentre() {
        for (IncrementalQuadraticSolver solver : solvers) {
            solver.recentre();
        }
    }

    @Override
    public void addTerm(double[] v, double weight) {
        for (int k = 0, from = 0; k < solvers.length; from += buffers[k++].length) {
            System.arraycopy(v, from, buffers[k], 0, buffers[k].length);
            solvers[k].addTerm(buffers[k], weight);
            System.arraycopy(solvers[k].currentMinimiser(), 0, point, from, buffers[k].length);
        }
    }

    @Override
    public void persist(State state) {
        state.array("point", point);
        for (int k = 0; k < solvers.length; k++) {
            state.part(Integer.toString(k), solvers[k]);
        }
    }
}
