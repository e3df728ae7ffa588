package io.saddlery.metrics.regret;

/** A copy of an affine function, which is cheaper to evaluate than the function. */
final class LinearModel implements MultiStartMaximiser.SmoothFunction {
    private final double[] anchor;
    private final double[] slope;
    private double anchorValue;

    /** @param anchor a point of the domain, at which functions are evaluated */
    LinearModel(double[] anchor) {
        this.anchor = anchor;
        slope = new double[anchor.length];
    }

    void fitTo(MultiStartMaximiser.SmoothFunction function) {
        anchorValue = function.evaluateAt(anchor, slope);
    }

    @Override
    public double evaluateAt(double[] point, double[] gradient) {
        double increase = 0;
        for (int i = 0; i < slope.length; i++) {
            gradient[i] = slope[i];
            increase += slope[i] * (point[i] - anchor[i]);
        }
        return anchorValue + increase;
    }
}
