package io.saddlery.acceptance;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.metric.Observer;
import io.saddlery.engine.Plan;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.Session;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.run.Checkpoints;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.report.ResultsFolder;
import io.saddlery.report.StateCodec;
import io.saddlery.report.StreamState;
import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One seeded experiment of the {@code pinned} directory, whose README describes the files. */
record PinnedCase(String name) {
    static final Path DIRECTORY =
            Path.of(System.getProperty("saddlery.checkout"), "runtime/acceptance/src/test/resources/pinned");

    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private static final int SAVED_ROUNDS = 8;
    private static final int STREAM_ROUNDS = 16;

    Path checkpointFile() {
        return DIRECTORY.resolve("state/" + name + ".checkpoint.json");
    }

    Path streamFile() {
        return DIRECTORY.resolve("state/" + name + ".stream.state");
    }

    /** Runs from round 1, and continues from each saved state that the case has. */
    Map<String, double[]> computeValues(Path tempDirectory) throws IOException {
        Map<String, double[]> values = new LinkedHashMap<>();
        addRun(values, "run", Optional.empty());
        if (Files.exists(checkpointFile())) {
            Object state = TreeValues.asMap(Json.read(Files.readString(checkpointFile())))
                    .get("state");
            addRun(values, "checkpoint", Optional.of(StateCodec.decode(state)));
        }
        if (Files.exists(streamFile())) {
            Path copy = Files.copy(streamFile(), tempDirectory.resolve(name + ".state"));
            Session session = playStream(copy, SAVED_ROUNDS + 1, STREAM_ROUNDS);
            for (Seat seat : Seat.values()) {
                values.put("stream." + seat, session.play(seat).mean());
            }
        }
        return values;
    }

    Map<String, double[]> readExpectedValues() throws IOException {
        Map<String, double[]> values = new LinkedHashMap<>();
        for (String line : Files.readAllLines(DIRECTORY.resolve(name + ".txt"))) {
            String[] fields = line.split(" ", -1);
            values.put(
                    fields[0],
                    Arrays.stream(fields, 1, fields.length)
                            .mapToDouble(Double::parseDouble)
                            .toArray());
        }
        return values;
    }

    void writeExpectedValues(Map<String, double[]> values) throws IOException {
        StringBuilder text = new StringBuilder();
        values.forEach((key, numbers) -> {
            text.append(key);
            Arrays.stream(numbers).forEach(number -> text.append(' ').append(number));
            text.append('\n');
        });
        Files.writeString(DIRECTORY.resolve(name + ".txt"), text);
    }

    /** Interrupts the run after {@link #SAVED_ROUNDS} rounds, and keeps the checkpoint that it writes. */
    void writeCheckpoint(Path tempDirectory) throws IOException {
        Plan plan = createPlan(SAVED_ROUNDS);
        Path output = tempDirectory.resolve(name);
        try (ResultsFolder results = ResultsFolder.open(plan, Optional.of(output), false)) {
            plan.execute(plan.runs(), results);
        }
        Files.copy(output.resolve("runs/0.checkpoint.json"), checkpointFile());
    }

    void writeStreamState(Path tempDirectory) throws IOException {
        Path state = tempDirectory.resolve(name + ".new.state");
        playStream(state, 1, SAVED_ROUNDS);
        Files.copy(state, streamFile());
    }

    private String readExperiment() throws IOException {
        return Files.readString(DIRECTORY.resolve(name + ".yaml"));
    }

    /** Every plan has the {@code interrupt} metric, because a checkpoint identifies metrics by their index. */
    private Plan createPlan(long interruptRound) throws IOException {
        Control control = new Control();
        String yaml = readExperiment().replaceFirst("(?m)^(metrics: .*)]$", "$1, interrupt]");
        return SADDLERY.with(new InterruptMetric(control, interruptRound))
                .plan(Experiment.parse(yaml, DIRECTORY), control);
    }

    private void addRun(Map<String, double[]> values, String prefix, Optional<Map<String, double[]>> state)
            throws IOException {
        // A run that ignored the saved state would play the saved rounds again, and be interrupted.
        Plan plan = createPlan(state.isPresent() ? SAVED_ROUNDS : Long.MAX_VALUE);
        RunResult run = plan.play(plan.runs().getFirst(), Distributor.LOCAL, new Checkpoints() {
            @Override
            public Optional<Map<String, double[]>> load() {
                return state;
            }

            @Override
            public void save(Stateful owner) {}
        });
        values.put(prefix + ".last.x", run.last().x());
        values.put(prefix + ".last.y", run.last().y());
        values.put(prefix + ".average.x", run.average().x());
        values.put(prefix + ".average.y", run.average().y());
        run.metrics().forEach((metric, figure) -> values.put(prefix + "." + metric, new double[] {figure.value()}));
        values.remove(prefix + ".interrupt");
    }

    /** Plays the case's learner live, on price relatives for a portfolio, on gradients for Kuhn poker, or else on matrices. */
    private Session playStream(Path stateFile, int firstRound, int lastRound) throws IOException {
        List<String> lines = readExperiment().lines().toList();
        boolean portfolio = lines.getFirst().contains("type: portfolio");
        boolean tree = lines.getFirst().contains("type: kuhn");
        String game =
                tree ? "kuhn" : portfolio ? "{type: portfolio, assets: [a, b, c]}" : "{type: matrix, size: [2, 3]}";
        String learners = lines.stream()
                .filter(line -> line.startsWith("learners:"))
                .findFirst()
                .orElseThrow();
        String input = IntStream.rangeClosed(firstRound, lastRound)
                .mapToObj(t -> tree
                        ? formatKuhnGradients(t)
                        : portfolio
                                ? "{\"round\": %s, \"relatives\": [1.0%s, 0.9%s, 1.01]}\n"
                                        .formatted(t, t % 7, 9 - t % 4)
                                : "{\"round\": %s, \"matrix\": [[1.%s, -0.71, 0.23], [-0.4%s, 0.93, 0.%s7]]}\n"
                                        .formatted(t, t % 7, t % 3, t % 5))
                .collect(Collectors.joining());
        Session session = SADDLERY.session(Experiment.parse("seed: 7\ngame: " + game + "\n" + learners, DIRECTORY));
        StreamState.serve(session, new StringReader(input), Writer.nullWriter(), Optional.of(stateFile));
        if (session.round() != lastRound + 1) {
            throw new AssertionError(name + " is at round " + session.round() + ", expected " + (lastRound + 1));
        }
        return session;
    }

    private static String formatKuhnGradients(int round) {
        List<Double> gradient = IntStream.range(0, 13)
                .mapToObj(i -> (i * i + 3 * i * round) % 17 / 7.3)
                .toList();
        return "{\"round\": %s, \"gradient\": {\"x\": %s, \"y\": %s}}\n"
                .formatted(round, gradient, gradient.reversed());
    }

    private record InterruptMetric(Control control, long interruptRound)
            implements MetricFactory<Descriptor.None>, Observer {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of("interrupt", "Cancels the experiment at a fixed round.");
        }

        @Override
        public Metric create(Descriptor.None none, MetricContext context) {
            context.tally(InterruptMetric.class, () -> this);
            return _ -> Figure.exact(0);
        }

        @Override
        public void observe(long round, Strategy x, Strategy y) {
            if (round == interruptRound) {
                control.cancel();
            }
        }

        @Override
        public void persist(State state) {}
    }
}
