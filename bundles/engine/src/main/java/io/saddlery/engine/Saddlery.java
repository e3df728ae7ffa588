package io.saddlery.engine;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.CapabilityProvider;
import io.saddlery.api.Key;
import io.saddlery.api.Matrix;
import io.saddlery.api.Plugin;
import io.saddlery.api.RunFailure;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Product;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.MatrixSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.catalog.Catalog;
import io.saddlery.engine.catalog.ClasspathComponents;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.experiment.Inputs;
import io.saddlery.engine.experiment.Settings;
import io.saddlery.engine.experiment.Sweep;
import io.saddlery.engine.experiment.SweepPoint;
import io.saddlery.engine.internal.concurrent.SpinningWorkerPool;
import io.saddlery.engine.internal.game.GameInstance;
import io.saddlery.engine.internal.scope.CapabilityResolver;
import io.saddlery.engine.internal.scope.Environment;
import io.saddlery.engine.internal.scope.FailureMessages;
import io.saddlery.engine.internal.scope.PluginContext;
import io.saddlery.engine.internal.scope.RunScope;
import io.saddlery.engine.internal.scope.SharedCache;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.text.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The entry point from Java: plays experiments and solves games with the plug-ins of a catalog. It is immutable. Invalid
 * input throws {@link BadInput}. A plug-in's failure is reported in its run's result, or else as a {@link RunFailure}.
 */
public final class Saddlery {
    private static final int MAX_THREADS = 4096;

    private final Catalog catalog;
    private final SpinningWorkerPool workers;

    private final BiFunction<Path, String, Path> pathResolver;
    private final UnaryOperator<Path> sourceResolver;

    private Saddlery(
            Catalog catalog,
            SpinningWorkerPool workers,
            BiFunction<Path, String, Path> pathResolver,
            UnaryOperator<Path> sourceResolver) {
        this.sourceResolver = sourceResolver;
        this.catalog = catalog;
        this.workers = workers;
        this.pathResolver = pathResolver;
    }

    /** Uses a catalog, such as the service in a container, and every core. */
    public static Saddlery of(Catalog catalog) {
        return new Saddlery(
                catalog,
                new SpinningWorkerPool(Runtime.getRuntime().availableProcessors()),
                Path::resolve,
                file -> file);
    }

    /** Uses the plug-in jars on the class path, with no container. */
    public static Saddlery onClasspath() {
        return of(ClasspathComponents.loadCatalog(Thread.currentThread().getContextClassLoader()));
    }

    /** Returns a copy with more plug-ins, which need be neither components nor bundles. */
    public Saddlery with(Plugin<?>... plugins) {
        Catalog extended = catalog.copy();
        for (Plugin<?> plugin : plugins) {
            extended.add(plugin, plugin.getClass().getName(), "0.0.0");
        }
        return new Saddlery(extended, new SpinningWorkerPool(workers.threadCount()), pathResolver, sourceResolver);
    }

    /** Returns a copy that uses {@code threadCount} threads. Results do not depend on the count. */
    public Saddlery threads(int threadCount) {
        if (threadCount < 1 || threadCount > MAX_THREADS) {
            throw new BadInput("the number of threads must lie between 1 and " + MAX_THREADS + ", not " + threadCount);
        }
        return new Saddlery(catalog, new SpinningWorkerPool(threadCount), pathResolver, sourceResolver);
    }

    /** Returns a copy in which {@code resolver} maps an experiment's directory and a file name in it to a path. */
    public Saddlery withPathResolver(BiFunction<Path, String, Path> resolver) {
        return new Saddlery(catalog, workers, resolver, sourceResolver);
    }

    /** Returns a copy whose results record {@code resolver}'s path for each input, such as a temporary copy's source. */
    public Saddlery withSourceResolver(UnaryOperator<Path> resolver) {
        return new Saddlery(catalog, workers, pathResolver, resolver);
    }

    public int threads() {
        return workers.threadCount();
    }

    public Catalog catalog() {
        return catalog;
    }

    /** Plays an experiment given as YAML, whose paths are relative to the working directory. */
    public List<RunResult> run(String yaml) {
        return plan(parseExperiment(yaml), new Control()).execute();
    }

    /** Plays an experiment file. */
    public List<RunResult> run(Path file) {
        return plan(Experiment.read(file), new Control()).execute();
    }

    /** Checks an experiment, and throws {@link BadInput} if any of its runs could not start. */
    public Plan plan(Experiment experiment, Control control) {
        return experiment.callWithLocation(() -> new Plan(
                        experiment,
                        createEnvironment(name -> pathResolver.apply(experiment.directory(), name), control))
                .check());
    }

    /** Lists the runs of an experiment that another machine has checked. {@code fileResolver} finds its input files. */
    public Plan planUnchecked(Experiment experiment, Function<String, Path> fileResolver) {
        return new Plan(experiment, createEnvironment(fileResolver, new Control()));
    }

    /** Starts live play of an experiment's one learner. */
    public Session session(Experiment experiment) {
        return callWithSettings(
                experiment,
                "the session could not start",
                (scope, settings) -> new Session(experiment.name(), scope, settings));
    }

    public Session session(String yaml) {
        return session(parseExperiment(yaml));
    }

    /** Solves the matrix game in which the rows maximise. {@code gap} is as in {@link MatrixSolver#solve}. */
    public Solution solve(double[][] payoffs, double gap) {
        return solve(new Matrix.Dense(payoffs), true, StopCriteria.of(gap));
    }

    /** As {@link MatrixSolver#solve}. */
    public Solution solve(Matrix payoffs, boolean rowsMaximise, StopCriteria criteria) {
        return callSolver(MatrixSolver.KEY, solver -> solver.solve(payoffs, rowsMaximise, criteria));
    }

    /** Calls a capability that depends on no game, such as {@link MatrixSolver#KEY}. */
    public <S, R> R callSolver(Key<S> key, Function<S, R> call) {
        RunScope scope = createScope(0);
        return FailureMessages.callPlugins(
                scope, "the solve failed", () -> call.apply(new CapabilityResolver(scope, Product.EMPTY).require(key)));
    }

    public Answer solve(String yaml, StopCriteria criteria) {
        return solve(parseExperiment(yaml), criteria);
    }

    /** Solves the sum of the experiment's rounds. A fixed game with no {@code rounds} has one round. */
    public Answer solve(Experiment experiment, StopCriteria criteria) {
        return callWithSettings(
                experiment,
                "the solve failed",
                (scope, settings) -> GameSolver.solve(experiment.name(), scope, settings, criteria));
    }

    /** Returns the capabilities of a game given as YAML, with seed 0. {@link Game#KEY} gives the game itself. */
    public Capabilities game(String yaml) {
        return game(yaml, 0);
    }

    public Capabilities game(String yaml, long seed) {
        return new GameInstance(createScope(seed), Yaml.parseValue(yaml), OptionalLong.empty(), false)
                .getCapabilities();
    }

    /** Returns the capabilities of an experiment's game. */
    public Capabilities game(Experiment experiment) {
        return callWithSettings(
                experiment,
                "the game could not be created",
                (scope, settings) -> new GameInstance(scope, settings).getCapabilities());
    }

    /** Returns the capabilities of a domain given as YAML. {@link Domain#KEY} gives the domain itself. */
    public Capabilities domain(String yaml) {
        RunScope scope = createScope(0);
        return new CapabilityResolver(
                scope,
                new PluginContext(scope, "domain")
                        .createDomain(Yaml.parseValue(yaml))
                        .value());
    }

    /** Returns what the subject offers, and what the deployed oracles derive from that. */
    public Capabilities capabilities(CapabilityProvider subject) {
        return new CapabilityResolver(createScope(0), subject);
    }

    /** Calls plug-in code with the settings of an experiment that has no sweep. */
    private <T> T callWithSettings(
            Experiment experiment, String failurePrefix, BiFunction<RunScope, Settings, T> action) {
        Environment environment =
                createEnvironment(name -> pathResolver.apply(experiment.directory(), name), new Control());
        return experiment.callWithLocation(() -> {
            List<SweepPoint> points =
                    Sweep.of(experiment, environment.plugins()).points();
            if (points.size() > 1) {
                throw BadInput.at("sweep", "only 'run' takes a sweep; remove it, or fix its values with --set");
            }
            Settings settings = Settings.of(points.getFirst().getData()).value();
            RunScope scope = new RunScope(environment, settings.seed());
            return FailureMessages.callPlugins(scope, failurePrefix, () -> action.apply(scope, settings));
        });
    }

    private RunScope createScope(long seed) {
        return new RunScope(createEnvironment(Path.of("").toAbsolutePath()::resolve, new Control()), seed);
    }

    private Environment createEnvironment(Function<String, Path> fileResolver, Control control) {
        return new Environment(
                catalog.plugins(), workers, new Inputs(fileResolver, sourceResolver), control, new SharedCache());
    }

    private static Experiment parseExperiment(String yaml) {
        return Experiment.parse(yaml, Path.of(""));
    }
}
