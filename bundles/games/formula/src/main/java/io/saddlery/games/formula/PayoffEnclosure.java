package io.saddlery.games.formula;

import io.saddlery.api.Seat;
import io.saddlery.api.game.Enclosure;
import java.util.EnumMap;
import java.util.Map;

/** Encloses a formula and its gradient over a box of one player's variables. Not thread-safe. */
final class PayoffEnclosure implements Enclosure.OfPayoff {
    private final Formula formula;
    private final ParameterSource source;
    private final double[] parameters;
    private final Map<Seat, IntervalEvaluator> bySeat = new EnumMap<>(Seat.class);

    PayoffEnclosure(Formula formula, ParameterSource source) {
        this.formula = formula;
        this.source = source;
        parameters = new double[formula.layout.parameters()];
    }

    @Override
    public void addTo(Enclosure.Cell cell, long round, Seat seat, double[] opponent, double weight) {
        IntervalEvaluator ranges = bySeat.get(seat);
        if (ranges == null) {
            ranges = new IntervalEvaluator(formula.getValueAndGradientTape(ExpressionNode.getGroup(seat)));
            bySeat.put(seat, ranges);
        }
        source.read(round, parameters);
        ranges.setBounds(ExpressionNode.PARAMETERS, parameters, parameters)
                .setBounds(ExpressionNode.getGroup(seat), cell.lower, cell.upper)
                .setBounds(ExpressionNode.getGroup(seat.other()), opponent, opponent)
                .evaluate()
                .addTo(cell, weight);
    }
}
