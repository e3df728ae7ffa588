package io.saddlery.oracles.matrix;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Oracle;
import io.saddlery.api.game.EquilibriumSelector;
import io.saddlery.api.game.MatrixSolver;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Offers the solver of matrix games, and the selection among their equilibria. */
@Component
public final class MatrixOracle implements Oracle {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("matrix-solver", "Certified equilibria of dense and sparse matrix games.");
    }

    @Override
    public List<Rule<?>> rules() {
        return List.of(
                new Rule<>(
                        MatrixSolver.KEY,
                        Rule.STRUCTURED,
                        subject -> Optional.of(new AutomaticSolver(subject.workerPool()))),
                new Rule<>(
                        EquilibriumSelector.KEY,
                        Rule.STRUCTURED,
                        subject -> Optional.of(new EntropySelector(subject.workerPool()))));
    }
}
