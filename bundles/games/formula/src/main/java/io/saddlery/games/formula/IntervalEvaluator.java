package io.saddlery.games.formula;

import io.saddlery.api.game.Enclosure;
import java.util.Arrays;

/** Evaluates a tape in interval arithmetic (Moore), without allocating. Not thread-safe. */
final class IntervalEvaluator {
    private final Tape tape;
    private final Interval[] registers;
    private final Interval term = new Interval();

    IntervalEvaluator(Tape tape) {
        this.tape = tape;
        registers = new Interval[tape.getRegisterCount()];
        Arrays.setAll(registers, i -> new Interval());
        registers[tape.oneRegister].set(1);
    }

    IntervalEvaluator setBounds(int group, double[] lower, double[] upper) {
        int offset = tape.layout.offset(group);
        for (int i = 0; i < lower.length; i++) {
            registers[offset + i].set(lower[i], upper[i]);
        }
        return this;
    }

    IntervalEvaluator evaluate() {
        for (int k = 0; k < tape.steps.length; k++) {
            Tape.Step step = tape.steps[k];
            Interval out = registers[tape.oneRegister + 1 + k];
            if (step.op() == Operation.SUM) {
                encloseSum(step, out);
            } else {
                step.op().enclose(registers[step.a()], registers[step.b()], step.number(), out);
            }
        }
        return this;
    }

    private void encloseSum(Tape.Step step, Interval out) {
        double low = step.number();
        double high = low;
        for (int i = 0; i < step.weights().length; i++) {
            Interval factor = encloseProduct(step.left()[i], step.right()[i]);
            double weight = step.weights()[i];
            low += weight * (weight > 0 ? factor.low : factor.high);
            high += weight * (weight > 0 ? factor.high : factor.low);
        }
        out.set(low, high);
    }

    private Interval encloseProduct(int left, int right) {
        if (right == tape.oneRegister) {
            return registers[left];
        }
        if (left == right) {
            term.setPower(registers[left], 2);
        } else {
            term.setProduct(registers[left], registers[right]);
        }
        return term;
    }

    /** An output, valid until the next evaluation. */
    Interval getOutput(int output) {
        return registers[tape.outputs[output]];
    }

    /** Adds a multiple of the outputs, which are a value and then its gradient, to the cell's bounds. */
    void addTo(Enclosure.Cell cell, double weight) {
        cell.addValue(weight, getOutput(0).low, getOutput(0).high);
        for (int i = 0; i < cell.lower.length; i++) {
            cell.addSlope(i, weight, getOutput(i + 1).low, getOutput(i + 1).high);
        }
    }
}
