package io.saddlery.games.formula;

/** Evaluates a tape in float64, without allocating. Not thread-safe. */
final class TapeEvaluator {
    private final Tape tape;
    private final ParameterSource source;
    private final double[] parameters;
    private final double[] registers;
    private boolean parametersUnchanged;

    TapeEvaluator(Tape tape, ParameterSource source) {
        this.tape = tape;
        this.source = source;
        parameters = new double[tape.layout.parameters()];
        registers = new double[tape.getRegisterCount()];
        registers[tape.oneRegister] = 1;
    }

    /** Sets one player's coordinates, which are 0 at first. */
    TapeEvaluator setVariables(int group, double[] point) {
        int offset = tape.layout.offset(group);
        for (int i = 0; i < point.length; i++) {
            registers[offset + i] = point[i];
        }
        return this;
    }

    TapeEvaluator evaluate(long round) {
        source.read(round, parameters);
        for (int i = 0; i < parameters.length; i++) {
            parametersUnchanged &= registers[i] == parameters[i];
            registers[i] = parameters[i];
        }
        evaluate(parametersUnchanged ? tape.parameterStepCount : 0, tape.steps, registers, tape.oneRegister + 1);
        parametersUnchanged = true;
        return this;
    }

    private static void evaluate(int from, Tape.Step[] steps, double[] r, int first) {
        for (int k = from; k < steps.length; k++) {
            Tape.Step step = steps[k];
            r[first + k] = step.op() == Operation.SUM
                    ? evaluateSum(step, r)
                    : step.op().apply(r[step.a()], r[step.b()], step.number());
        }
    }

    private static double evaluateSum(Tape.Step step, double[] r) {
        double[] weights = step.weights();
        int[] left = step.left();
        int[] right = step.right();
        double sum = step.number();
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i] * (r[left[i]] * r[right[i]]);
        }
        return sum;
    }

    double getOutput(int output) {
        return registers[tape.outputs[output]];
    }

    /** Fills the array with consecutive outputs. */
    void readOutputs(int first, double[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = getOutput(first + i);
        }
    }
}
