package io.saddlery.games.formula;

/** The operations of a formula, with their values, interval enclosures and derivatives. */
enum Operation {
    CONSTANT,
    VARIABLE,
    SUM,
    PRODUCT,
    /** A product of the chain rule, in which 0 · ∞ is 0, so that a norm has a subgradient at the origin. */
    CHAIN,
    /** With a constant exponent. */
    POWER,
    /** With an exponent that varies. */
    RAISE,
    MAX,
    EXP,
    LOG,
    /** u log u, which is 0 at 0. */
    ENTROPY,
    SIN,
    COS,
    ATAN,
    TANH,
    ABS,
    SIGN,
    /** These three only ever apply to t. The quotient is exact where a floor needs it to be. */
    FLOOR,
    MOD,
    QUOTIENT;

    /** The value for operands a and b, of which an operation with one ignores b. */
    double apply(double a, double b, double exponent) {
        return switch (this) {
            case CONSTANT, VARIABLE, SUM -> throw new IllegalStateException(this + " has no two operands");
            case PRODUCT -> a * b;
            case CHAIN -> (a == 0 && Double.isInfinite(b)) || (b == 0 && Double.isInfinite(a)) ? 0 : a * b;
            case POWER -> power(a, exponent);
            case RAISE -> Math.pow(a, b);
            case MAX -> Math.max(a, b);
            case EXP -> Math.exp(a);
            case LOG -> Math.log(a);
            case ENTROPY -> a == 0 ? 0 : a * Math.log(a);
            case SIN -> Math.sin(a);
            case COS -> Math.cos(a);
            case ATAN -> Math.atan(a);
            case TANH -> Math.tanh(a);
            case ABS -> Math.abs(a);
            case SIGN -> Math.signum(a);
            case FLOOR -> Math.floor(a);
            case MOD -> a - b * Math.floor(a / b);
            case QUOTIENT -> a / b;
        };
    }

    static double power(double base, double exponent) {
        int integerExponent = (int) exponent;
        if (integerExponent != exponent || integerExponent > 16 || integerExponent < -16) {
            return exponent == 0.5 ? Math.sqrt(base) : Math.pow(base, exponent);
        }
        double result = 1;
        for (int i = Math.abs(integerExponent); i > 0; i--) {
            result *= base;
        }
        return integerExponent < 0 ? 1 / result : result;
    }

    /** Writes an interval that holds every value that the operation has on the operands' intervals. */
    void enclose(Interval a, Interval b, double exponent, Interval out) {
        switch (this) {
            case PRODUCT, CHAIN -> out.setProduct(a, b);
            case POWER -> out.setPower(a, exponent);
            case RAISE -> out.setVariablePower(a, b);
            case LOG -> out.set(Math.log(Math.max(0, a.low)), Math.log(a.high));
            case ENTROPY -> encloseUnimodal(Math.max(0, a.low), a.high, 1 / Math.E, out);
            case ABS -> encloseUnimodal(a.low, a.high, 0, out);
            case SIN -> out.setSinusoid(a, Math.sin(a.low), Math.sin(a.high), Math.PI / 2);
            case COS -> out.setSinusoid(a, Math.cos(a.low), Math.cos(a.high), 0);
            case MOD -> {
                if (a.low == a.high && b.low == b.high) {
                    out.set(apply(a.low, b.low, 0));
                } else {
                    out.set(Math.min(0, b.low), Math.max(0, b.high));
                }
            }
            case QUOTIENT -> out.setQuotient(a, b);
            default -> out.set(apply(a.low, b.low, 0), apply(a.high, b.high, 0));
        }
    }

    private void encloseUnimodal(double low, double high, double minimiser, Interval out) {
        double nearest = Math.max(low, Math.min(high, minimiser));
        out.set(apply(nearest, 0, 0), Math.max(apply(low, 0, 0), apply(high, 0, 0)));
    }

    /** The node's partial derivative by one operand; at a nonsmooth point, the mean of the one-sided derivatives. */
    ExpressionNode createPartialDerivative(ExpressionGraph graph, ExpressionNode node, int operand) {
        ExpressionNode a = node.getFirstOperand();
        ExpressionNode b = node.getSecondOperand();
        return switch (this) {
            case SUM -> graph.constant(node.weights[operand]);
            case PRODUCT, CHAIN -> operand == 0 ? b : a;
            case POWER -> graph.affine(node.number, graph.power(a, node.number - 1), 0);
            case RAISE ->
                operand == 0
                        ? graph.times(b, graph.raise(a, graph.affine(1, b, -1)))
                        : graph.chain(node, graph.apply(LOG, a));
            case MAX -> graph.affine(operand == 0 ? 0.5 : -0.5, graph.apply(SIGN, graph.minus(a, b)), 0.5);
            case EXP -> node;
            case LOG -> graph.power(a, -1);
            case ENTROPY -> graph.affine(1, graph.apply(LOG, a), 1);
            case SIN -> graph.apply(COS, a);
            case COS -> graph.affine(-1, graph.apply(SIN, a), 0);
            case ATAN -> graph.power(graph.affine(1, graph.power(a, 2), 1), -1);
            case TANH -> graph.affine(-1, graph.power(node, 2), 1);
            case ABS -> graph.apply(SIGN, a);
            case CONSTANT, VARIABLE, SIGN, FLOOR, MOD, QUOTIENT -> graph.constant(0);
        };
    }
}
