package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.game.MatrixSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Answer;
import io.saddlery.engine.Provenance;
import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.catalog.Plugins;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.formats.DecimalMark;
import io.saddlery.formats.LabelledMatrix;
import io.saddlery.formats.MatrixFiles;
import io.saddlery.formats.table.InputFile;
import io.saddlery.report.AnswerCodec;
import io.saddlery.report.ResultsFolder;
import io.saddlery.shell.CommandSyntax.Arity;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@code solve} command: solves a matrix file or an experiment's game, prints the answer and saves it. */
final class SolveCommand extends AbstractCommand {
    private static final List<String> BOOLEANS = List.of("yes", "no", "true", "false");
    private static final List<String> LAYOUTS = List.of("table", "triples");
    private static final List<String> DECIMAL_MARKS = List.of("auto", "point", "comma");
    private static final List<String> ROW_OBJECTIVES = List.of("maximise", "minimise");

    Path file = Path.of("");
    private double gap = 1e-6;
    private double timeLimit = Double.POSITIVE_INFINITY;
    private @Nullable String rows;
    private @Nullable String decimal;
    private @Nullable String header;
    private @Nullable String labels;
    private @Nullable String layout;
    private @Nullable String sheet;
    private @Nullable String select;
    private @Nullable Double temperature;
    private @Nullable Path fix;
    final List<String> settings = new ArrayList<>();

    @Nullable
    Path out;

    SolveCommand() {
        super(
                "solve",
                "Find a certified equilibrium of a matrix or a game tree, or the saddle point of an experiment's game.");
    }

    @Override
    void declareArguments(CommandSyntax syntax) {
        syntax.addOperand(
                "FILE",
                Arity.ONE,
                "A matrix (CSV, TSV, text, .xlsx, Parquet, .npy, .npz, .mtx, .nfg), a game tree (.efg) or an experiment (.yaml, .json); - is standard input.",
                text -> file = syntax.resolvePath(text));
        syntax.addOption(
                "--gap",
                "G",
                "The gap to reach (default: 1e-6); for a matrix, relative to the range of its entries, penalties excluded.",
                text -> gap = CommandSyntax.parseDouble(text));
        syntax.addOption(
                "--time-limit",
                "S",
                "Stop after S seconds, with the best answer so far.",
                text -> timeLimit = CommandSyntax.parseDouble(text));
        syntax.addOption(
                "--rows",
                "maximise|minimise",
                "Whether the row player maximises or minimises (default: maximise).",
                text -> rows = text);
        syntax.addOption(
                "--decimal", "point|comma", "The decimal mark, if the numbers are ambiguous.", text -> decimal = text);
        syntax.addOption("--header", "yes|no", "Whether a table's first row names the columns.", text -> header = text);
        syntax.addOption("--labels", "yes|no", "Whether a table's first column names the rows.", text -> labels = text);
        syntax.addOption(
                "--layout",
                "table|triples",
                "Whether each line is a row of the matrix, or one entry's row, column and payoff.",
                text -> layout = text);
        syntax.addOption(
                "--sheet",
                "NAME",
                "The sheet of an .xlsx file or the array of an .npz file, by name or by number from 1.",
                text -> sheet = text);
        syntax.addOption(
                "--select",
                "max-entropy",
                "Return a matrix's equilibrium of maximum entropy, and rate every strategy against it.",
                text -> select = text);
        syntax.addOption(
                "--temperature",
                "T",
                "Return a matrix's logit quantal response at temperature T, in units of the payoff.",
                text -> temperature = CommandSyntax.parseDouble(text));
        syntax.addOption(
                "--fix",
                "STRATEGY.json",
                "Hold these information sets of a game tree fixed, and solve the rest.",
                text -> fix = syntax.resolvePath(text));
        syntax.addOption("--set", "PATH=VALUE", "Change one value of an experiment; may be repeated.", settings::add);
        syntax.addOption(
                "--out",
                "DIR",
                "The output directory (default: results/NAME-TIMESTAMP).",
                text -> out = syntax.resolvePath(text));
    }

    @Override
    CommandResult execute(CommandContext context) {
        validateOptions();
        Answer answer = solveFile(context);
        Map<String, Object> data = AnswerCodec.encodeSummary(answer);
        List<String> errorMessages = new ArrayList<>(Notes.listWarnings(answer.notes()));
        String saved = "";
        try {
            Path directory = ResultsFolder.save(answer, Optional.ofNullable(out), context.getWorkingDirectory());
            data.put("results", directory.toString());
            saved = "saved: " + directory.resolve("report.html") + "\n";
        } catch (BadInput | UncheckedIOException cannotSave) {
            errorMessages.add(
                    (out == null ? "warning" : "error") + ": the answer was not saved: " + cannotSave.getMessage());
        }
        String savedLine = saved;
        int code = out != null && saved.isEmpty()
                ? ExitCodes.FAILED
                : getExitCode(answer.solution().stop());
        return CommandResult.of(() -> data, () -> AnswerText.of(answer) + savedLine)
                .withExitCode(code, errorMessages);
    }

    Answer solveFile(CommandContext context) {
        Path input = context.inputs().resolveFile(Path.of(""), file.toString());
        return readExperiment(context, input)
                .map(experiment -> solveExperiment(experiment, context))
                .orElseGet(() -> solveUnclaimedFile(context, input));
    }

    void validateOptions() {
        if (!Double.isFinite(gap) || gap < 0) {
            throw new BadInput("--gap must be 0 or more, such as 1e-6, not " + gap);
        }
        if (Double.isNaN(timeLimit) || timeLimit < 0) {
            throw new BadInput("--time-limit must be 0 or more seconds, not " + timeLimit);
        }
        validateChoice("--rows", getRowObjective(), ROW_OBJECTIVES);
        validateChoice("--decimal", decimal, DECIMAL_MARKS);
        validateChoice("--header", header, BOOLEANS);
        validateChoice("--labels", labels, BOOLEANS);
        validateChoice("--layout", layout, LAYOUTS);
        validateChoice("--select", select, List.of(MatrixAnswers.MAX_ENTROPY));
        if (temperature != null && !(temperature > 0 && Double.isFinite(temperature))) {
            throw new BadInput("--temperature must be positive and finite, not " + temperature
                    + "; the limit at 0 is --select max-entropy");
        }
        if (select != null && temperature != null) {
            throw new BadInput("--select and --temperature give different answers; remove one of them");
        }
    }

    private static void validateChoice(String option, @Nullable String value, List<String> choices) {
        if (value != null && !choices.contains(value)) {
            throw new BadInput(option + ": " + NameSuggester.describeUnknown("choice", value, choices));
        }
    }

    private static Optional<Boolean> parseBoolean(@Nullable String value) {
        return Optional.ofNullable(value).map(text -> text.equals("yes") || text.equals("true"));
    }

    /** Returns the table options that were given, as keys of the matrix game. */
    private Map<String, Object> getTableOptions() {
        Map<String, Object> options = new TreeMap<>();
        parseBoolean(header).ifPresent(value -> options.put("header", value));
        parseBoolean(labels).ifPresent(value -> options.put("labels", value));
        Optional.ofNullable(layout).ifPresent(value -> options.put("layout", value));
        Optional.ofNullable(sheet).ifPresent(value -> options.put("sheet", value));
        return options;
    }

    private String getDecimalMark() {
        return decimal == null ? "auto" : decimal;
    }

    private String getRowObjective() {
        return rows == null ? "maximise" : rows.replace("mize", "mise");
    }

    /** Called after the input is read, so that an unusable output directory is rejected before the solve. */
    private StopCriteria createStopCriteria(CommandContext context) {
        if (out != null) {
            ResultsFolder.requireAvailable(out);
        }
        GapProgressListener listener = new GapProgressListener(context.invocation(), timeLimit);
        context.getHandle().setStatus(listener::formatStatus);
        return StopCriteria.of(gap).withListener(listener);
    }

    /** Returns the experiment in the file, or one for the game that declares the file's extension; empty for a matrix. */
    private Optional<Experiment> readExperiment(CommandContext context, Path input) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.matches(".*\\.(ya?ml|json)") || (InputSpool.isStream(file) && Experiment.hasGameKey(input))) {
            return Optional.of(context.inputs().readExperiment(file));
        }
        return context.getPlugins().listByKind(Kind.GAME).stream()
                .filter(plugin -> {
                    GameFactory<?> factory = plugin.asService(GameFactory.class).orElseThrow();
                    return factory.fileExtensions().stream().anyMatch(name::endsWith)
                            || factory.fileSignatures().stream()
                                    .anyMatch(signature -> InputSpool.isStream(file)
                                            && InputFile.of(input).hasSignature(signature));
                })
                .findFirst()
                .map(plugin -> new Experiment(
                        getBaseName(),
                        Path.of("").toAbsolutePath(),
                        "",
                        Map.of("game", Map.of("type", plugin.name(), "file", file.toString())),
                        Map.of(),
                        List.of()));
    }

    private String getBaseName() {
        return file.toString().equals("-")
                ? "stdin"
                : String.valueOf(file.toAbsolutePath().normalize().getFileName())
                        .replaceFirst("\\.[^.]*$", "");
    }

    Answer solveExperiment(Experiment base, CommandContext context) {
        if (select != null || temperature != null) {
            throw new BadInput((select != null ? "--select" : "--temperature") + " applies to a matrix file, and "
                    + file + " is not read as one");
        }
        Experiment experiment = base.with(
                        fix == null
                                ? List.of()
                                : List.of("game.fix="
                                        + Json.write(fix.toAbsolutePath().toString())))
                .with(settings)
                .with(rows == null ? List.of() : List.of("game.rows=" + getRowObjective()))
                .with(decimal == null ? List.of() : List.of("game.decimal=" + decimal))
                .with(getTableOptions().entrySet().stream()
                        .map(option -> "game." + option.getKey() + "=" + Json.write(option.getValue()))
                        .toList());
        return context.engine().solve(experiment, createStopCriteria(context));
    }

    /** Solves a matrix that no file holds. */
    Answer solveMatrix(LabelledMatrix game, CommandContext context) {
        rejectExperimentOptions();
        if (decimal != null || !getTableOptions().isEmpty()) {
            throw new BadInput("decimal, header, labels, layout and sheet apply to a file, not to a matrix in memory");
        }
        return findAnswer(game, context, () -> createProvenance(context.getPlugins(), Optional.empty()));
    }

    private void rejectExperimentOptions() {
        if (!settings.isEmpty()) {
            throw new BadInput("--set changes an experiment, and " + file + " is read as a matrix; remove --set");
        }
        if (fix != null) {
            throw new BadInput("--fix applies to a game tree, and " + file + " is read as a matrix; remove --fix");
        }
    }

    /** Solves a file that no active game reads. If it is not a matrix, the cause may be that its game is inactive. */
    private Answer solveUnclaimedFile(CommandContext context, Path input) {
        try {
            return solveMatrixFile(context, input);
        } catch (BadInput error) {
            throw context.getPlugins()
                    .inactivePlugins()
                    .describeInactive(Set.of(Kind.GAME), file.toString().toLowerCase(Locale.ROOT))
                    .map(reason ->
                            new BadInput(file + ": the game that reads this file is not active: " + reason, error))
                    .orElse(error);
        }
    }

    private Answer solveMatrixFile(CommandContext context, Path input) {
        rejectExperimentOptions();
        // Hashing is sequential, so it starts first. It ends before the solver needs every processor.
        CompletableFuture<Provenance> hashing = CompletableFuture.supplyAsync(() ->
                createProvenance(context.getPlugins(), Optional.of(input)).withSources(context.inputs()::findSource));
        LabelledMatrix game = MatrixFiles.read(
                input,
                new MatrixFiles.Options(
                        DecimalMark.valueOf(getDecimalMark().toUpperCase(Locale.ROOT)),
                        parseBoolean(header),
                        parseBoolean(labels),
                        Optional.ofNullable(layout)
                                .map(name -> MatrixFiles.Layout.valueOf(name.toUpperCase(Locale.ROOT))),
                        Optional.ofNullable(sheet)),
                context.engine().threads());
        Provenance provenance = hashing.join();
        return findAnswer(game, context, () -> provenance);
    }

    private Answer findAnswer(LabelledMatrix game, CommandContext context, Supplier<Provenance> provenance) {
        StopCriteria criteria = createStopCriteria(context);
        MatrixAnswers answers =
                new MatrixAnswers(context.engine(), game, getRowObjective().equals("maximise"), provenance);
        if (temperature != null) {
            return answers.findQuantalResponse(temperature, criteria);
        }
        return select != null ? answers.findMaxEntropy(criteria) : answers.findEquilibrium(criteria);
    }

    private Provenance createProvenance(Plugins plugins, Optional<Path> input) {
        Map<String, String> bundles = new TreeMap<>();
        plugins.getRules(MatrixSolver.KEY)
                .forEach(rule ->
                        bundles.put(rule.oracle().bundle(), rule.oracle().version()));
        Optional<Path> absolute = input.map(path -> path.toAbsolutePath().normalize());
        Map<String, Object> game = new TreeMap<>(Map.of("type", "matrix", "rows", getRowObjective()));
        absolute.ifPresent(path -> game.putAll(Map.of("file", path.toString(), "decimal", getDecimalMark())));
        game.putAll(getTableOptions());
        return Provenance.of(
                getBaseName(), Map.of("game", game), absolute.stream().toList(), bundles);
    }

    private static int getExitCode(Solution.Stop stop) {
        return switch (stop) {
            case GAP -> ExitCodes.DONE;
            case STALLED, TIME_LIMIT -> ExitCodes.LIMIT;
            case INTERRUPTED -> ExitCodes.INTERRUPTED;
        };
    }
}
