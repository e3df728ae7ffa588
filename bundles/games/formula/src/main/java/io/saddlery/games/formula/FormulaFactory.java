package io.saddlery.games.formula;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import org.osgi.service.component.annotations.Component;

/** The {@code formula} game. The text is only ever read as arithmetic. */
@Component
public final class FormulaFactory implements GameFactory<FormulaFactory.Parameters> {
    public record Parameters(
            @Param("The domain of x, who minimises.") Domain x,
            @Param("The domain of y, who maximises.") Domain y,

            @Param("The payoff, in x1, x2, ..., y1, y2, ... (x and y in one dimension) and the round t, with + - * / ^"
                    + " and functions such as sqrt, exp, log, sin, abs and max.")
            String payoff) {}

    /** Each evaluation copies the whole point, and a formula within the limit on length names fewer coordinates. */
    private static final int MAX_DIMENSION = 100_000;

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("formula", "Any payoff typed as text, with exact derivatives.", Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        ExpressionGraph graph = new ExpressionGraph();
        ExpressionNode payoff = parsePayoff(parameters, graph);
        Capabilities x = context.of(parameters.x());
        Capabilities y = context.of(parameters.y());
        double lastRound = context.horizon().stream().asDoubleStream().findAny().orElse(Double.POSITIVE_INFINITY);
        Formula formula = new Formula(
                graph,
                payoff,
                1,
                new VariableBounds(VariableBounds.getBoundingBox(x), VariableBounds.getBoundingBox(y), lastRound));
        return new ParsedGame(
                parameters.x(), parameters.y(), formula, ConvexityFalsifier.findCounterexample(formula, x, y));
    }

    private static ExpressionNode parsePayoff(Parameters parameters, ExpressionGraph graph) {
        for (Seat seat : Seat.values()) {
            if (seat.pick(parameters.x(), parameters.y()).dimension() > MAX_DIMENSION) {
                throw BadInput.at(
                        seat.toString(),
                        "a formula's domain has at most " + MAX_DIMENSION + " coordinates, but this one has "
                                + seat.pick(parameters.x(), parameters.y()).dimension());
            }
        }
        try {
            return FormulaParser.parse(
                    parameters.payoff(),
                    graph,
                    parameters.x().dimension(),
                    parameters.y().dimension());
        } catch (BadInput e) {
            throw e.within("payoff");
        }
    }
}
