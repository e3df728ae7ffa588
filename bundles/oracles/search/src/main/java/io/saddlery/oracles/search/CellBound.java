package io.saddlery.oracles.search;

import io.saddlery.api.Capabilities;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Enclosure;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.PerturbedLoss;
import java.util.Arrays;

/**
 * A lower bound on a function over the intersection of a box and a convex domain: the maximum of its enclosure and the
 * mean-value form. For a smooth function the latter's error is of second order in the box's width.
 */
final class CellBound {
    private final PerturbedLoss objective;
    private final Enclosure enclosure;
    private final Projection projection;
    private final Box boundingBox;
    private final boolean wholeBox;
    private final double diameter;
    private final Enclosure.Cell cell;
    private final double[] slope;
    private final double[] stepped;
    private double value;

    CellBound(PerturbedLoss objective, Enclosure enclosure, Capabilities domain) {
        this.objective = objective;
        this.enclosure = enclosure;
        projection = domain.require(Projection.KEY);
        boundingBox = domain.require(Box.BOUNDS);
        wholeBox = domain.has(Box.DOMAIN);
        diameter = domain.require(Domain.KEY).diameter();
        int dimension = boundingBox.lower().length;
        cell = new Enclosure.Cell(dimension);
        slope = new double[dimension];
        stepped = new double[dimension];
    }

    /** Evaluates the function at the domain's point nearest to the box's centre. False if the box misses the domain. */
    boolean selectCell(double[] lower, double[] upper) {
        double[] anchor = cell.anchor;
        for (int i = 0; i < anchor.length; i++) {
            anchor[i] = (lower[i] + upper[i]) / 2;
        }
        if (!wholeBox) {
            projection.project(anchor);
        }
        double separation = 0;
        for (int i = 0; i < anchor.length; i++) {
            double normal = (lower[i] + upper[i]) / 2 - anchor[i];
            double slack = (upper[i] - lower[i]) / 2 + 4 * Math.ulp(Math.abs(anchor[i]) + diameter);
            separation += Math.abs(normal) * (Math.abs(normal) - slack);
            cell.lower[i] = Math.min(lower[i], anchor[i]);
            cell.upper[i] = Math.max(upper[i], anchor[i]);
        }
        if (separation > 0) {
            return false;
        }
        value = objective.evaluate(anchor);
        return true;
    }

    double[] getAnchor() {
        return cell.anchor;
    }

    double getValue() {
        return value;
    }

    /** The lower bound for the most recently selected box. */
    double computeLowerBound() {
        if (Arrays.equals(cell.lower, cell.upper)) {
            return value;
        }
        cell.clear();
        enclosure.addTo(cell);
        double[] linear = objective.getLinearTerm();
        double spread = 0;
        double linearBound = 0;
        for (int i = 0; i < linear.length; i++) {
            cell.addValue(linear[i], cell.lower[i], cell.upper[i]);
            cell.addSlope(i, 1, linear[i], linear[i]);
            double radius = Math.max(cell.anchor[i] - cell.lower[i], cell.upper[i] - cell.anchor[i]);
            slope[i] = radius == 0 ? 0 : (cell.leastSlope[i] + cell.greatestSlope[i]) / 2;
            spread += radius == 0 ? 0 : radius * (cell.greatestSlope[i] - slope[i]);
            linearBound += minimiseAlongAxis(i, slope[i], cell.anchor[i]);
        }
        double direct = Double.isNaN(cell.leastValue()) ? Double.NEGATIVE_INFINITY : cell.leastValue();
        if (!Double.isFinite(value + spread + linearBound)) {
            return direct;
        }
        if (!wholeBox && linearBound < 0) {
            double step = diameter / Vectors.norm(slope);
            linearBound = Math.max(linearBound, Math.max(boundLinearTerm(step), boundLinearTerm(step / 16)));
        }
        return Math.max(direct, value + linearBound - spread);
    }

    private double minimiseAlongAxis(int axis, double rate, double from) {
        return rate * ((rate > 0 ? cell.lower[axis] : cell.upper[axis]) - from);
    }

    /**
     * A bound on ⟨slope, z − anchor⟩ that knows of the domain. With p the projection of anchor − step · slope, every
     * z in the domain has ⟨slope, z − p⟩ ≥ ⟨anchor − p, z − p⟩ / step.
     */
    private double boundLinearTerm(double step) {
        for (int i = 0; i < stepped.length; i++) {
            stepped[i] = cell.anchor[i] - step * slope[i];
        }
        projection.project(stepped);
        double linearBound = 0;
        for (int i = 0; i < stepped.length; i++) {
            double moved = cell.anchor[i] - stepped[i];
            linearBound += minimiseAlongAxis(i, moved / step, stepped[i]) - slope[i] * moved;
        }
        return linearBound;
    }

    /** Reduces the box to its minimising face along each axis where the function is monotone. */
    boolean shrinkMonotoneAxes(double[] lower, double[] upper) {
        boolean shrunk = false;
        // Near a pole on a face, a function can be unbounded below and yet +∞ on the face itself.
        boolean boundedBelow = cell.leastValue() > Double.NEGATIVE_INFINITY;
        for (int i = 0; wholeBox && boundedBelow && i < lower.length; i++) {
            if (lower[i] < upper[i] && cell.leastSlope[i] >= 0) {
                upper[i] = lower[i];
                shrunk = true;
            } else if (lower[i] < upper[i] && cell.greatestSlope[i] <= 0) {
                lower[i] = upper[i];
                shrunk = true;
            }
        }
        return shrunk;
    }

    /** The axis along which the box is widest, relative to the domain. */
    int findWidestAxis(double[] lower, double[] upper) {
        int widestAxis = 0;
        double widest = 0;
        for (int i = 0; i < lower.length; i++) {
            double fraction = (upper[i] - lower[i])
                    / (boundingBox.upper()[i] - boundingBox.lower()[i]);
            if (fraction > widest) {
                widest = fraction;
                widestAxis = i;
            }
        }
        return widestAxis;
    }
}
