package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.engine.Answer;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.report.AnswerCodec;
import io.saddlery.report.ResultsCodec;
import io.saddlery.report.ResultsFolder;
import io.saddlery.shell.serve.ClientPlugins;
import io.saddlery.shell.serve.MatrixDecoder;
import io.saddlery.shell.serve.Request;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Implements the methods of {@code serve} with the commands of the same names. */
final class RequestHandler implements Function<Request, Object> {
    private static final List<String> METHODS = List.of("solve", "run", "report", "save", "list", "describe");
    private static final List<String> SOLVE_SOURCES = List.of("matrix", "file", "experiment");
    private static final List<String> RUN_SOURCES = List.of("file", "experiment");
    private static final List<String> PARAMETERS = List.of(
            "matrix",
            "file",
            "experiment",
            "options",
            "plugins",
            "directory",
            "name",
            "answer",
            "state",
            "tables",
            "out");

    private final CommandContext serverContext;
    private final MatrixDecoder matrices = new MatrixDecoder();

    RequestHandler(CommandContext serverContext) {
        this.serverContext = serverContext;
    }

    @Override
    public Object apply(Request request) {
        Map<String, Object> parameters = request.getParameters();
        NameSuggester.checkKeys(parameters.keySet(), PARAMETERS);
        Path directory = Path.of(getString(parameters, "directory", ""));
        String method = request.getMethod();
        return switch (method) {
            case "solve", "run" -> {
                requireOneSource(parameters, method.equals("solve") ? SOLVE_SOURCES : RUN_SOURCES);
                String argument =
                        getString(parameters, "file", parameters.containsKey("matrix") ? "matrix" : "experiment");
                yield executeCommand(
                        RequestOptions.parseCommand(method, Optional.of(argument), parameters, directory),
                        request,
                        directory);
            }
            case "list", "describe" -> {
                Optional<String> argument =
                        Optional.of(getString(parameters, "name", "")).filter(name -> !name.isEmpty());
                yield executeCommand(
                        RequestOptions.parseCommand(method, argument, parameters, directory), request, directory);
            }
            case "report" -> Map.of("html", renderReport(parameters));
            case "save" -> {
                Path out = directory.resolve(
                        TreeValues.callAtKey("out", () -> TreeValues.asString(parameters.get("out"))));
                ResultsFolder.save(ResultsCodec.decode(parameters), out);
                yield Map.of("results", out.toString());
            }
            default -> throw new BadInput(NameSuggester.describeUnknown("method", method, METHODS));
        };
    }

    private Object executeCommand(AbstractCommand command, Request request, Path directory) {
        CommandHandle handle = new CommandHandle();
        request.setCancelAction(handle::cancel);
        request.setStatus(handle::getStatus);
        // As on a terminal, the progress is polled and not logged.
        Invocation invocation = new Invocation(
                InputStream.nullInputStream(),
                serverContext.invocation().err(),
                serverContext.invocation().err(),
                handle,
                true,
                () -> true,
                directory);
        try (InputSpool inputs = new InputSpool(invocation, Runtime.getRuntime().maxMemory())) {
            inputs.reserveStandardInput("the requests");
            serverContext.commands().deploy(command.deploy, directory).forEach(request::sendWarning);
            Saddlery engine = ClientPlugins.addTo(serverContext.engine(), request)
                    .withPathResolver(inputs::resolveFile)
                    .withSourceResolver(inputs::findSource);
            CommandContext context = serverContext.withInvocation(
                    command.threads == null ? engine : engine.threads(command.threads), invocation, inputs);
            Map<String, Object> parameters = request.getParameters();
            return switch (command) {
                case SolveCommand solve -> solve(solve, parameters, context);
                case RunCommand run -> run(run, parameters, context);
                default -> command.execute(context).json().get();
            };
        }
    }

    private Map<String, Object> solve(SolveCommand command, Map<String, Object> parameters, CommandContext context) {
        command.validateOptions();
        Object matrix = parameters.get("matrix");
        Answer answer = matrix != null
                ? matrices.callWithMatrix(matrix, game -> command.solveMatrix(game, context))
                : findExperiment(parameters, context)
                        .map(experiment -> command.solveExperiment(experiment, context))
                        .orElseGet(() -> command.solveFile(context));
        Map<String, Object> data = AnswerCodec.encodeSummary(answer);
        data.put("provenance", answer.provenance().get().toData());
        if (command.out != null) {
            data.put(
                    "results",
                    ResultsFolder.save(answer, Optional.of(command.out)).toString());
        }
        return data;
    }

    private static Map<String, Object> run(RunCommand command, Map<String, Object> parameters, CommandContext context) {
        if (command.resume && parameters.containsKey("plugins")) {
            throw new BadInput(
                    "a run with the client's own game or learner cannot be resumed, because a change to that code"
                            + " would not be detected; remove resume, and choose another output directory");
        }
        Experiment experiment = findExperiment(parameters, context)
                .orElseGet(() -> context.inputs().readExperiment(command.file));
        return ResultsCodec.encode(command.playInMemory(experiment, context));
    }

    private static Optional<Experiment> findExperiment(Map<String, Object> parameters, CommandContext context) {
        return Optional.ofNullable(parameters.get("experiment"))
                .map(data -> new Experiment(
                        "experiment",
                        context.getWorkingDirectory().toAbsolutePath(),
                        "",
                        TreeValues.callAtKey("experiment", () -> TreeValues.asMap(data)),
                        Map.of(),
                        List.of()));
    }

    private static String renderReport(Map<String, Object> parameters) {
        if (!parameters.containsKey("answer")) {
            return ResultsCodec.renderReport(ResultsCodec.decode(parameters));
        }
        Map<String, Object> answer = TreeValues.asMap(parameters.get("answer"));
        answer.putAll(TreeValues.asMap(answer.remove("provenance")));
        return ResultsCodec.renderReport(answer);
    }

    private static void requireOneSource(Map<String, Object> parameters, List<String> allowed) {
        List<String> given =
                SOLVE_SOURCES.stream().filter(parameters::containsKey).toList();
        if (given.size() != 1 || !allowed.containsAll(given)) {
            throw BadInput.at("params", "expected exactly one of " + allowed + ", but found " + given);
        }
    }

    private static String getString(Map<String, Object> parameters, String key, String defaultValue) {
        return TreeValues.callAtKey(key, () -> TreeValues.asString(parameters.getOrDefault(key, defaultValue)));
    }
}
