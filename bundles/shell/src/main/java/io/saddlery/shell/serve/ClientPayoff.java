package io.saddlery.shell.serve;

import io.saddlery.api.BadInput;
import io.saddlery.api.game.Payoff;
import io.saddlery.numerics.Vectors;
import java.util.Map;

/** Evaluates a payoff in the client. A batch of points is one array, with a row for each of its rounds. */
record ClientPayoff(String name, CallbackChannel channel) implements Payoff {
    /** The gradients at a batch of points. */
    record Gradients(double[] x, double[] y) {}

    @Override
    public double value(long round, double[] x, double[] y) {
        return computeValues(new long[] {round}, x, y)[0];
    }

    @Override
    public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
        Gradients gradients = computeGradients(new long[] {round}, x, y);
        Vectors.copy(gradients.x(), gx);
        Vectors.copy(gradients.y(), gy);
    }

    double[] computeValues(long[] rounds, double[] x, double[] y) {
        return ArrayCodec.decode(callFunction("value", rounds, x, y), "values", rounds.length);
    }

    Gradients computeGradients(long[] rounds, double[] x, double[] y) {
        Map<String, Object> reply = callFunction("gradient", rounds, x, y);
        return new Gradients(ArrayCodec.decode(reply, "x", x.length), ArrayCodec.decode(reply, "y", y.length));
    }

    private Map<String, Object> callFunction(String function, long[] rounds, double[] x, double[] y) {
        return channel.call(
                Map.of(
                        "plugin",
                        name,
                        "function",
                        function,
                        "rounds",
                        rounds,
                        "x",
                        ArrayCodec.encode(x),
                        "y",
                        ArrayCodec.encode(y)),
                _ -> {
                    throw new BadInput("only a learner can send a query");
                });
    }
}
