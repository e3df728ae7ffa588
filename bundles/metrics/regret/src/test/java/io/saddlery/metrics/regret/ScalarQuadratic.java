package io.saddlery.metrics.regret;

/** The function ½px² + cxy − ½qy² + ax + by on [−1, 1]², with its optima in closed form. */
record ScalarQuadratic(double p, double c, double q, double a, double b) {
    static final ScalarQuadratic ZERO = new ScalarQuadratic(0, 0, 0, 0, 0);

    double evaluateAt(double x, double y) {
        return p * x * x / 2 + c * x * y - q * y * y / 2 + a * x + b * y;
    }

    ScalarQuadratic plus(ScalarQuadratic other) {
        return new ScalarQuadratic(p + other.p, c + other.c, q + other.q, a + other.a, b + other.b);
    }

    /** The same function of x with y fixed, and of y with x fixed, up to a constant. */
    ScalarQuadratic fixOpponents(double x, double y) {
        return new ScalarQuadratic(p, 0, q, a + c * y, b + c * x);
    }

    double computeBestX(double y) {
        return Math.clamp(-(a + c * y) / p, -1, 1);
    }

    double computeBestY(double x) {
        return Math.clamp((b + c * x) / q, -1, 1);
    }

    double computeGap(double x, double y) {
        return evaluateAt(x, computeBestY(x)) - evaluateAt(computeBestX(y), y);
    }

    /** By bisection on the derivative of max f(x, ·). */
    double computeSaddleX() {
        double low = -1;
        double high = 1;
        for (int i = 0; i < 70; i++) {
            double middle = (low + high) / 2;
            if (p * middle + c * computeBestY(middle) + a > 0) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return low;
    }

    double computeSaddleY() {
        return computeBestY(computeSaddleX());
    }

    double computeValue() {
        return evaluateAt(computeSaddleX(), computeSaddleY());
    }

    String formatPhase(int rounds) {
        return "{rounds: %d, P: [[%s]], A: [[%s]], Q: [[%s]], a: [%s], b: [%s]}".formatted(rounds, p, c, q, a, b);
    }
}
