package io.saddlery.benchmarks;

import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.formats.DecimalMark;
import io.saddlery.formats.MatrixFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Makes the embedded call for each pair of arguments, {@code run FILE} or {@code solve FILE}, and prints the seconds. */
public final class TimedCalls {
    private static final StopCriteria GOAL = StopCriteria.of(1e-6);

    private TimedCalls() {}

    public static void main(String[] arguments) {
        Saddlery saddlery = Saddlery.onClasspath();
        List<Double> seconds = new ArrayList<>();
        for (int i = 0; i < arguments.length; i += 2) {
            long start = System.nanoTime();
            callEngine(saddlery, arguments[i], Path.of(arguments[i + 1]));
            seconds.add((System.nanoTime() - start) / 1e9);
        }
        System.out.println(seconds);
    }

    private static void callEngine(Saddlery saddlery, String command, Path file) {
        if (command.equals("run")) {
            saddlery.run(file);
        } else if (file.toString().endsWith(".yaml")) {
            saddlery.solve(Experiment.read(file), GOAL);
        } else if (file.toString().endsWith(".efg")) {
            saddlery.solve("game: {type: tree, file: '" + file + "'}", GOAL);
        } else {
            saddlery.solve(
                    MatrixFiles.read(file, DecimalMark.AUTO, saddlery.threads()).matrix(), true, GOAL);
        }
    }
}
