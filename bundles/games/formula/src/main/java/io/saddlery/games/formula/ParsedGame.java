package io.saddlery.games.formula;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.loss.BatchPayoff;
import java.util.Optional;

/** The game of a parsed formula, whose only parameter is t. */
final class ParsedGame extends FormulaGame {
    private final Optional<String> nonconvexityReason;

    ParsedGame(Domain x, Domain y, Formula formula, Optional<String> nonconvexityReason) {
        super(x, y, formula, ParameterSource.ROUND, new FunctionClassProver(formula), nonconvexityReason.isEmpty());
        this.nonconvexityReason = nonconvexityReason;
    }

    @Override
    public long label(long round) {
        return formula.root.uses(ExpressionNode.PARAMETERS) ? round : 0;
    }

    @Override
    public void offer(Offers offers) {
        super.offer(offers);
        offers.supply(BatchPayoff.JOINT, () -> new FormulaBatch(formula, ParameterSource.ROUND, ExpressionNode.PLAY));
        offers.supply(BatchPayoff.X, () -> new FormulaBatch(formula, ParameterSource.ROUND, ExpressionNode.X));
        offers.supply(BatchPayoff.Y, () -> new FormulaBatch(formula, ParameterSource.ROUND, ExpressionNode.Y));
        offers.derive(Lipschitz.KEY, _ -> prover.findLipschitzConstant());
        offers.derive(Smooth.KEY, _ -> prover.findSmoothness());
        if (nonconvexityReason.isPresent()) {
            offers.deny(Property.CONVEX_CONCAVE, nonconvexityReason.get());
            offers.deny(Property.MONOTONE, nonconvexityReason.get());
            offers.deny(StronglyConvex.KEY, nonconvexityReason.get());
        } else {
            offers.derive(StronglyConvex.KEY, _ -> prover.findStrongConvexity());
        }
    }
}
