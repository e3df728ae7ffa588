package io.saddlery.games.formula;

import io.saddlery.api.BadInput;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The variables, constants and functions that a formula may name. A name that is not here is an error. */
final class SymbolTable {
    static final List<String> FUNCTIONS = List.of(
            "abs", "atan", "cos", "cosh", "exp", "floor", "ln", "log", "max", "min", "mod", "pow", "sign", "sin",
            "sinh", "sqrt", "tan", "tanh");
    private static final Pattern COORDINATE = Pattern.compile("([xy])([0-9]{0,9})");

    private final ExpressionGraph graph;
    private final int dimensionX;
    private final int dimensionY;

    SymbolTable(ExpressionGraph graph, int dimensionX, int dimensionY) {
        this.graph = graph;
        this.dimensionX = dimensionX;
        this.dimensionY = dimensionY;
    }

    ExpressionNode resolveName(String name) {
        Matcher coordinate = COORDINATE.matcher(name);
        if (coordinate.matches()) {
            return resolveCoordinate(coordinate.group(1), coordinate.group(2));
        }
        return switch (name) {
            case "t" -> graph.variable(ExpressionNode.PARAMETERS, 0);
            case "pi" -> graph.constant(Math.PI);
            case "e" -> graph.constant(Math.E);
            default ->
                throw new BadInput(
                        FUNCTIONS.contains(name)
                                ? name + " is a function; write " + name + "(...)"
                                : "that name is unknown; use " + formatCoordinates("x", dimensionX) + ", "
                                        + formatCoordinates("y", dimensionY) + ", t, pi or e, with * between factors");
        };
    }

    private ExpressionNode resolveCoordinate(String player, String digits) {
        int dimension = player.equals("x") ? dimensionX : dimensionY;
        int index = digits.isEmpty() ? 1 : Integer.parseInt(digits);
        if (index < 1 || index > dimension || (digits.isEmpty() && dimension > 1)) {
            throw new BadInput("the domain " + player + " has dimension " + dimension + "; use "
                    + formatCoordinates(player, dimension));
        }
        return graph.variable(player.equals("x") ? ExpressionNode.X : ExpressionNode.Y, index - 1);
    }

    private static String formatCoordinates(String player, int dimension) {
        return dimension == 1 ? player : player + "1 to " + player + dimension;
    }

    ExpressionNode createCall(String name, List<ExpressionNode> arguments) {
        validateCall(name, arguments);
        ExpressionNode a = arguments.get(0);
        return switch (name) {
            case "max" -> createMax(arguments);
            case "min" -> negate(createMax(arguments.stream().map(this::negate).toList()));
            case "mod" -> graph.apply(Operation.MOD, a, arguments.get(1));
            case "pow" -> graph.raise(a, arguments.get(1));
            case "sqrt" -> graph.power(a, 0.5);
            case "ln" -> graph.apply(Operation.LOG, a);
            case "tan" -> graph.divide(graph.apply(Operation.SIN, a), graph.apply(Operation.COS, a));
            case "cosh" -> createHyperbolic(a, 0.5);
            case "sinh" -> createHyperbolic(a, -0.5);
            default -> graph.apply(Operation.valueOf(name.toUpperCase(Locale.ROOT)), a);
        };
    }

    private static void validateCall(String name, List<ExpressionNode> arguments) {
        if (!FUNCTIONS.contains(name)) {
            throw new BadInput(
                    "that is not a function; put * before the bracket, or use one of " + String.join(", ", FUNCTIONS));
        }
        boolean variadic = name.equals("max") || name.equals("min");
        int expectedCount = variadic || name.equals("mod") || name.equals("pow") ? 2 : 1;
        if (variadic ? arguments.size() < expectedCount : arguments.size() != expectedCount) {
            throw new BadInput(name + " has " + arguments.size() + " arguments; give it " + expectedCount
                    + (variadic ? " or more" : ""));
        }
        boolean discontinuous = List.of("floor", "mod", "sign").contains(name);
        if (discontinuous && arguments.stream().anyMatch(argument -> argument.uses(ExpressionNode.PLAY))) {
            throw new BadInput(
                    name + " is discontinuous, and a payoff must be continuous in x and y; apply it to t only");
        }
    }

    private ExpressionNode createMax(List<ExpressionNode> nodes) {
        int half = nodes.size() / 2;
        return half == 0
                ? nodes.get(0)
                : graph.apply(
                        Operation.MAX, createMax(nodes.subList(0, half)), createMax(nodes.subList(half, nodes.size())));
    }

    private ExpressionNode negate(ExpressionNode node) {
        return graph.affine(-1, node, 0);
    }

    private ExpressionNode createHyperbolic(ExpressionNode a, double weight) {
        return graph.createSum()
                .add(0.5, graph.apply(Operation.EXP, a))
                .add(weight, graph.apply(Operation.EXP, negate(a)))
                .build();
    }
}
