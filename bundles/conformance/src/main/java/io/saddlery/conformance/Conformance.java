package io.saddlery.conformance;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Oracle;
import io.saddlery.api.domain.Product;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.MatrixSolver;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.Kind;
import io.saddlery.engine.catalog.Parameter;
import io.saddlery.engine.catalog.PluginEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Tests a plug-in against its contract. Its kind and its declarations determine which checks run. */
public final class Conformance {
    private static final String RUNNABLE_CHECK = "runs in some test setting";
    private static final Path WORKING_DIRECTORY = Path.of("").toAbsolutePath();

    /** The values tried for a domain's required integer parameters. The first is used for all other plug-ins. */
    private static final List<Integer> DEFAULT_SIZES = List.of(3, 1, 7);

    private final Saddlery saddlery;
    private final ExampleIndex examples;

    /**
     * Creates a suite.
     *
     * @param saddlery the engine in which the plug-ins are deployed
     * @param examples experiment files, whose parameters and games are tested in addition to each plug-in's defaults
     */
    public Conformance(Saddlery saddlery, List<Path> examples) {
        this.saddlery = saddlery.with(
                        new ReferenceGame(), new CyclingLearner(), ObservingLearner.GRADIENTS, ObservingLearner.LOSSES)
                .threads(1);
        this.examples = new ExampleIndex(examples);
    }

    /**
     * Runs every check that applies to a plug-in.
     *
     * @param plugin an entry of the engine's catalog
     * @return one finding for each check
     */
    public List<Finding> check(PluginEntry plugin) {
        FindingCollector findings = new FindingCollector();
        findings.check("declares its parameters", () -> checkDeclarations(plugin));
        List<String> rejections = new ArrayList<>();
        int testedCount = switch (plugin.kind()) {
            case LEARNER, METRIC ->
                checkEach(
                        createLearnerOrMetricRuns(plugin),
                        rejections,
                        findings,
                        TestRun::plan,
                        run -> RunChecks.checkAll(run, plugin, findings));
            case FEEDBACK ->
                checkEach(
                        createFeedbackRuns(plugin),
                        rejections,
                        findings,
                        TestRun::plan,
                        run -> RunChecks.checkAll(run, plugin, findings));
            case GAME ->
                checkEach(createGameOrDomainRuns(plugin), rejections, findings, TestRun::createGame, run -> {
                    GameChecks.checkAll(run::createGame, findings);
                    RunChecks.checkAdaptiveGame(run, findings);
                });
            case ORACLE ->
                plugin.asService(Oracle.class)
                        .map(oracle -> checkRules(oracle, findings))
                        .orElseGet(() -> checkEach(
                                createGameOrDomainRuns(plugin),
                                rejections,
                                findings,
                                Conformance::createDomain,
                                run -> DomainChecks.checkAll(createDomain(run), findings)));
        };
        findings.setSetting("");
        if (testedCount == 0) {
            findings.fail(
                    RUNNABLE_CHECK,
                    "no test setting accepts it" + (rejections.isEmpty() ? "" : " (" + rejections.getFirst() + ")")
                            + "; give an experiment file that uses it as an example");
        }
        return findings.toList();
    }

    private static void checkDeclarations(PluginEntry plugin) {
        Assertions.assertTrue(
                plugin.name().matches("[A-Za-z][\\w+-]*"),
                "its name must have only letters, digits and hyphens, but is '" + plugin.name() + "'");
        Assertions.assertTrue(!plugin.descriptor().description().isBlank(), "it has no description");
        for (Parameter parameter : plugin.parameters()) {
            Assertions.assertTrue(
                    !parameter.description().isBlank(), "the parameter " + parameter.name() + " has no description");
        }
    }

    /** Runs the checks on every run that {@code binding} does not reject, and returns the number of such runs. */
    private static int checkEach(
            List<TestRun> runs,
            List<String> rejections,
            FindingCollector findings,
            Consumer<TestRun> binding,
            Consumer<TestRun> checks) {
        int testedCount = 0;
        for (TestRun run : runs) {
            try {
                findings.setSetting(run.describeGame());
                binding.accept(run);
                checks.accept(run);
            } catch (BadInput rejection) {
                rejections.add(String.valueOf(rejection.getMessage()));
                continue;
            } catch (Throwable e) {
                findings.fail(RUNNABLE_CHECK, "it threw " + e);
            }
            testedCount++;
        }
        return testedCount;
    }

    /** Uses the reference games and the plug-in's examples or, if it rejects all those, the game of any example. */
    private List<TestRun> createLearnerOrMetricRuns(PluginEntry plugin) {
        Object defaults = ExampleIndex.createDefaultConfig(plugin, DEFAULT_SIZES.getFirst());
        Function<ExampleIndex.Usage, TestRun> createRun = usage -> plugin.kind() == Kind.LEARNER
                ? new TestRun(saddlery, usage.directory(), usage.game(), usage.config(), List.of())
                : new TestRun(saddlery, usage.directory(), usage.game(), CyclingLearner.NAME, List.of(usage.config()));
        List<TestRun> runs = Stream.concat(
                        ReferenceGame.VARIANTS.stream()
                                .map(game -> new ExampleIndex.Usage(defaults, game, WORKING_DIRECTORY)),
                        examples.findUsages(plugin).stream())
                .map(createRun)
                .toList();
        if (runs.stream().anyMatch(TestRun::isAccepted)) {
            return runs;
        }
        return examples.findGames().stream()
                .map(usage -> createRun.apply(new ExampleIndex.Usage(defaults, usage.game(), usage.directory())))
                .filter(TestRun::isAccepted)
                .findFirst()
                .map(List::of)
                .orElse(runs);
    }

    /** A model accepts one of the two learners, or both if it is exact. */
    private List<TestRun> createFeedbackRuns(PluginEntry plugin) {
        Object defaults = ExampleIndex.createDefaultConfig(plugin, DEFAULT_SIZES.getFirst());
        return Stream.concat(
                        ReferenceGame.VARIANTS.stream()
                                .map(game -> new ExampleIndex.Usage(defaults, game, WORKING_DIRECTORY)),
                        examples.findUsages(plugin).stream())
                .flatMap(usage -> Stream.of(ObservingLearner.GRADIENTS, ObservingLearner.LOSSES)
                        .map(learner -> new TestRun(
                                saddlery,
                                usage.directory(),
                                usage.game(),
                                learner.name(),
                                List.of(),
                                Map.of("feedback", usage.config()))))
                .toList();
    }

    /** A domain is tested as the X of the reference game. */
    private List<TestRun> createGameOrDomainRuns(PluginEntry plugin) {
        boolean isGame = plugin.kind() == Kind.GAME;
        Stream<ExampleIndex.Usage> defaults = DEFAULT_SIZES.stream()
                .limit(isGame ? 1 : DEFAULT_SIZES.size())
                .map(size -> ExampleIndex.createDefaultConfig(plugin, size))
                .distinct()
                .map(config -> new ExampleIndex.Usage(config, "", WORKING_DIRECTORY));
        return Stream.concat(defaults, examples.findUsages(plugin).stream())
                .map(usage -> TestRun.ofGame(
                        saddlery, usage.directory(), isGame ? usage.config() : ReferenceGame.onDomain(usage.config())))
                .toList();
    }

    private static Capabilities createDomain(TestRun run) {
        Capabilities game = run.createGame();
        return game.of(game.require(Game.KEY).x());
    }

    /** Checks games and domains with the oracle's rules ranked first, and keeps the findings where a rule applied. */
    private int checkRules(Oracle oracle, FindingCollector findings) {
        TopRankedOracle topRanked = new TopRankedOracle(oracle, new AtomicInteger());
        Saddlery engine = saddlery.with(topRanked);
        List<TestRun> runs = Stream.concat(
                        Stream.concat(ReferenceGame.VARIANTS.stream(), ReferenceGame.DEGENERATE_VARIANTS.stream())
                                .map(game -> TestRun.ofGame(engine, WORKING_DIRECTORY, game)),
                        examples.findGames().stream()
                                .map(usage -> TestRun.ofGame(engine, usage.directory(), usage.game())))
                .toList();
        int referenceCount = ReferenceGame.VARIANTS.size() + ReferenceGame.DEGENERATE_VARIANTS.size();
        int appliedCount = 0;
        for (int i = 0; i < runs.size() && (i < referenceCount || appliedCount < ReferenceGame.VARIANTS.size()); i++) {
            FindingCollector runFindings = new FindingCollector();
            topRanked.useCount().set(0);
            checkEach(List.of(runs.get(i)), new ArrayList<>(), runFindings, TestRun::createGame, run -> {
                Capabilities game = run.createGame();
                Capabilities domains = game.of(Product.of(
                        game.require(Game.KEY).x(), game.require(Game.KEY).y()));
                if (topRanked.appliesTo(game, domains)) {
                    GameChecks.checkAll(run::createGame, runFindings);
                    DomainChecks.checkAll(domains, runFindings);
                    if (oracle.rules().stream().anyMatch(rule -> rule.key() == MatrixSolver.KEY)) {
                        MatrixSolverChecks.checkAll(game, runFindings);
                    }
                }
            });
            if (topRanked.useCount().get() > 0) {
                findings.addAll(runFindings);
                appliedCount++;
            }
        }
        return appliedCount;
    }
}
