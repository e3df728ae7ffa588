package io.saddlery.games.formula;

import io.saddlery.api.Capabilities;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ranges of a formula's variables: a bounding box for each domain, which may be infinite, and the last round. */
record VariableBounds(Box x, Box y, double lastRound) {
    static Box getBoundingBox(Capabilities domain) {
        return domain.find(Box.BOUNDS).orElseGet(() -> {
            Domain set = domain.require(Domain.KEY);
            double[] start = set.start();
            return new Box(
                    Arrays.stream(start).map(c -> c - set.diameter()).toArray(),
                    Arrays.stream(start).map(c -> c + set.diameter()).toArray());
        });
    }

    Box getBox(int group) {
        return group == ExpressionNode.X ? x : y;
    }

    boolean isBounded(int group) {
        return Vectors.allFinite(getBox(group).lower())
                && Vectors.allFinite(getBox(group).upper());
    }

    /** Runs a tape over the boxes. Its first parameter, if it reads any, is t. */
    IntervalEvaluator enclose(IntervalEvaluator ranges) {
        return ranges.setBounds(ExpressionNode.X, x.lower(), x.upper())
                .setBounds(ExpressionNode.Y, y.lower(), y.upper())
                .setBounds(ExpressionNode.PARAMETERS, new double[] {1}, new double[] {lastRound})
                .evaluate();
    }

    double[] getCentre(int group) {
        Box box = getBox(group);
        return IntStream.range(0, box.lower().length)
                .mapToDouble(i -> (box.lower()[i] + box.upper()[i]) / 2)
                .map(middle -> Double.isFinite(middle) ? middle : 0)
                .toArray();
    }

    /**
     * Returns these bounds with zero width in the coordinates that the tape ignores, so that those are not bisected.
     */
    VariableBounds restrictTo(Tape tape) {
        return new VariableBounds(restrictTo(tape, ExpressionNode.X), restrictTo(tape, ExpressionNode.Y), lastRound);
    }

    private Box restrictTo(Tape tape, int group) {
        Box box = getBox(group);
        double[] lower = new double[box.lower().length];
        double[] upper = new double[lower.length];
        Arrays.setAll(lower, i -> tape.readsVariable(group, i) ? box.lower()[i] : 0);
        Arrays.setAll(upper, i -> tape.readsVariable(group, i) ? box.upper()[i] : 0);
        return new Box(lower, upper);
    }

    /** Bisects the longest side of either box. */
    List<VariableBounds> bisect() {
        int group = getSideLength(x, findLongestAxis(x)) >= getSideLength(y, findLongestAxis(y))
                ? ExpressionNode.X
                : ExpressionNode.Y;
        Box box = getBox(group);
        int axis = findLongestAxis(box);
        Box low = new Box(box.lower(), box.upper().clone());
        Box high = new Box(box.lower().clone(), box.upper());
        low.upper()[axis] = getCentre(group)[axis];
        high.lower()[axis] = getCentre(group)[axis];
        return Stream.of(low, high)
                .map(half -> group == ExpressionNode.X
                        ? new VariableBounds(half, y, lastRound)
                        : new VariableBounds(x, half, lastRound))
                .toList();
    }

    private static int findLongestAxis(Box box) {
        return Vectors.argMin(IntStream.range(0, box.lower().length)
                .mapToDouble(i -> -getSideLength(box, i))
                .toArray());
    }

    private static double getSideLength(Box box, int axis) {
        return box.upper()[axis] - box.lower()[axis];
    }
}
