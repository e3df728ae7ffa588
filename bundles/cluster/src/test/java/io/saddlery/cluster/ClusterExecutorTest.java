package io.saddlery.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Offers;
import io.saddlery.api.Param;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.learner.BatchRunner;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.engine.Plan;
import io.saddlery.engine.ResultStore;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.Catalog;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.failure.InfrastructureException;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.RunResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the driver and worker sides against each other, with an in-process scheduler in place of Spark. */
class ClusterExecutorTest {
    private static final String ONE_RUN = "game: points\nrounds: 6\nlearners: batched\n";

    @TempDir
    Path directory;

    private final Catalog catalog = new Catalog();
    private final List<Integer> jobSizes = new ArrayList<>();
    private final List<String> log = new ArrayList<>();

    ClusterExecutorTest() {
        catalog.add(new PointsGame(), "test", "1.0.0");
        catalog.add(new BatchedLearner(), "test", "1.0.0");
    }

    /** Two real lines, and no payoff. */
    private record PointsGame() implements GameFactory<Descriptor.None>, Game, Domain {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of("points", "Two real lines.");
        }

        @Override
        public Game create(Descriptor.None none, GameContext context) {
            return this;
        }

        @Override
        public Domain x() {
            return this;
        }

        @Override
        public Domain y() {
            return this;
        }

        @Override
        public String name() {
            return "line";
        }

        @Override
        public int dimension() {
            return 1;
        }

        @Override
        public double diameter() {
            return Double.POSITIVE_INFINITY;
        }

        @Override
        public double[] start() {
            return new double[1];
        }

        @Override
        public double violation(double[] point) {
            return 0;
        }

        @Override
        public void offer(Offers offers) {}
    }

    /** After round t it plays x = Σ t (b + 1)² over the batches b = 0 to 4, which is 55 t. */
    private record BatchedLearner() implements LearnerFactory<BatchedLearner.Parameters> {
        record Parameters(
                @Param(value = "the round in which a batch throws", fallback = "0")
                int failingRound) {}

        @Override
        public Descriptor<Parameters> descriptor() {
            return Descriptor.of("batched", "Sums batches.", Parameters.class);
        }

        @Override
        public Learner create(Parameters parameters, LearnerContext context) {
            double[] round = new double[1];
            double[][] rows = new double[5][1];
            BatchRunner batches = context.createBatchRunner(new BatchRunner.Job() {
                @Override
                public void compute(int batch, int worker, double[] result) {
                    if (round[0] == parameters.failingRound()) {
                        throw new Error("a batch failed");
                    }
                    result[0] = round[0] * (batch + 1) * (batch + 1);
                }

                @Override
                public void persist(State state) {
                    state.array("round", round);
                }
            });
            return new Learner() {
                @Override
                public void play(Strategy x, Strategy y) {
                    x.set(new double[] {
                        Stream.of(rows).mapToDouble(row -> row[0]).sum()
                    });
                }

                @Override
                public void update(Feedback feedback) {
                    round[0] = (double) feedback.round();
                    batches.run(rows);
                }
            };
        }
    }

    private String uploadFile(Path file) {
        try {
            return Files.copy(file, directory.resolve("payload"), StandardCopyOption.REPLACE_EXISTING)
                    .toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Future<?> runJob(List<String> tasks, Consumer<String> results) {
        jobSizes.add(tasks.size());
        TaskWorker worker = new TaskWorker(catalog);
        tasks.reversed().forEach(task -> results.accept(worker.apply(task, Path::of)));
        return CompletableFuture.completedFuture(true);
    }

    private List<RunResult> execute(
            String yaml, Control control, BiFunction<List<String>, Consumer<String>, Future<?>> submit) {
        Plan plan = Saddlery.of(catalog).plan(Experiment.parse(yaml, directory), control);
        return plan.execute(
                plan.runs(),
                new ClusterExecutor(this::uploadFile, submit, () -> 2, () -> "always", log::add),
                ResultStore.NONE);
    }

    @Test
    void submitsEachRunOfASweepAsItsOwnJob() {
        List<RunResult> runs =
                execute(ONE_RUN + "seeds: 15\nsweep: {learners.failing-round: [0, 3]}", new Control(), this::runJob);
        assertThat(jobSizes).hasSize(30).containsOnly(1);
        assertThat(runs.subList(0, 15)).extracting(run -> run.last().x()[0]).containsOnly(55.0 * 5);
        assertThat(runs.subList(15, 30))
                .allSatisfy(run -> assertThat(run.reason()).contains("failed in round 3", "a batch failed"));
    }

    @Test
    void splitsTheBatchesOfASingleRunOverTheSlots() {
        assertThat(execute(ONE_RUN, new Control(), this::runJob)
                        .getFirst()
                        .last()
                        .x())
                .containsExactly(55.0 * 5);
        assertThat(jobSizes).hasSize(6).containsOnly(2);
        assertThat(log).containsExactly("6 of 6 sets of batches ran on the cluster");
    }

    @Test
    void reportsARemoteBatchFailureAsALocalOne() {
        String yaml = ONE_RUN.replace("batched", "{type: batched, failing-round: 3}");
        assertThat(execute(yaml, new Control(), this::runJob).getFirst().reason())
                .contains("failed in round 3", "the learner batched threw Error: a batch failed");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void endsTheExperimentWhenTheClusterFails(int seeds) {
        assertThatThrownBy(() -> execute(
                        ONE_RUN + "seeds: " + seeds,
                        new Control(),
                        (_, _) -> CompletableFuture.failedFuture(new IOException("no executors"))))
                .isInstanceOf(InfrastructureException.class)
                .hasMessageContainingAll("no executors", "--resume");
    }

    @Test
    void limitsPendingJobsAndCancelsThem() {
        Control control = new Control();
        List<Future<?>> jobs = new ArrayList<>();
        List<RunResult> runs = execute(ONE_RUN + "seeds: 100", control, (_, _) -> {
            jobs.add(new CompletableFuture<>() {
                @Override
                public Future.State state() {
                    control.cancel(); // The driver polls a job only after it has stopped submitting.
                    return super.state();
                }
            });
            return jobs.getLast();
        });
        assertThat(runs).isEmpty();
        assertThat(jobs).hasSizeBetween(2, 20).allMatch(Future::isCancelled);
    }
}
