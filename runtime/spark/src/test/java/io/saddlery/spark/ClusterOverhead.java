package io.saddlery.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A benchmark, which the build runs only when asked: {@code -Dit.test=ClusterOverhead}. */
class ClusterOverhead {
    private static final String GAME = "game: {type: matrix, payoffs: [[3, -1, 0], [-2, 1, 2]]}\nmetrics: []\n";

    @Test
    void measureOverhead(@TempDir Path directory) throws IOException {
        try (LocalSparkCluster cluster = new LocalSparkCluster(directory)) {
            cluster.awaitWorkers();
            double fewRunsSeconds =
                    submit(cluster, directory, "fewRunsSeconds", GAME + "learners: [ogda]\nrounds: 1\nseeds: 4");
            double manyRunsSeconds =
                    submit(cluster, directory, "manyRunsSeconds", GAME + "learners: [ogda]\nrounds: 1\nseeds: 2004");
            double all =
                    submit(cluster, directory, "rounds", GAME + "learners: [{type: ftpl, samples: 64}]\nrounds: 400");
            Matcher sets = Pattern.compile("(\\d+) of \\d+ sets").matcher(cluster.readLog("rounds"));
            assertThat(sets.find()).isTrue();
            double first =
                    submit(cluster, directory, "start", GAME + "learners: [{type: ftpl, samples: 64}]\nrounds: 1");
            double roundTripSeconds = all - first;
            System.out.printf(
                    Locale.ROOT,
                    "start to exit %.1f s; %.1f ms a run; %.1f ms a set of batches, of which a round has %.1f%n",
                    fewRunsSeconds,
                    (manyRunsSeconds - fewRunsSeconds) / 2,
                    1e3 * roundTripSeconds / Integer.parseInt(sets.group(1)),
                    Integer.parseInt(sets.group(1)) / 400.0);
        }
    }

    /** Returns the seconds from submitting to the exit. */
    private static double submit(LocalSparkCluster cluster, Path directory, String name, String yaml)
            throws IOException {
        Files.writeString(directory.resolve(name + ".yaml"), yaml);
        long start = System.nanoTime();
        Process driver = cluster.submit(
                name, List.of("spark.saddlery.batches=always"), List.of("run", name + ".yaml", "--out", name));
        assertThat(cluster.waitForExit(driver)).as(() -> cluster.readLog(name)).isZero();
        return (System.nanoTime() - start) * 1e-9;
    }
}
