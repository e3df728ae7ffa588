package io.saddlery.spark;

import io.saddlery.launcher.Container;
import io.saddlery.launcher.LaunchOptions;
import io.saddlery.launcher.Main;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/** The command line under {@code spark-submit}: starts a container whose {@code run} command uses the cluster. */
public final class Driver {
    private static final String BATCH_MODE_KEY = "spark.saddlery.batches";

    private final JavaSparkContext spark;

    private Driver(JavaSparkContext spark) {
        this.spark = spark;
    }

    public static void main(String[] arguments) {
        SparkConf settings =
                new SparkConf().setIfMissing("spark.app.name", "saddlery").setIfMissing("spark.log.level", "WARN");
        if (!List.of("auto", "always").contains(settings.get(BATCH_MODE_KEY, "auto"))) {
            System.err.println(
                    "saddle: " + BATCH_MODE_KEY + " must be auto or always, not " + settings.get(BATCH_MODE_KEY));
            System.exit(2);
        }
        int exitCode;
        try (JavaSparkContext spark = new JavaSparkContext(settings)) {
            exitCode = Main.run(List.of(arguments), () -> new Driver(spark).startContainer(List.of(arguments)));
        }
        System.exit(exitCode);
    }

    private Container startContainer(List<String> arguments) throws IOException, BundleException {
        LaunchOptions launch = LaunchOptions.of(EmbeddedInstallation.unpack(), arguments, Optional.empty())
                .withFeature("cluster");
        FileDistributor files = new FileDistributor(spark);
        List<List<String>> plugins = launch.deployDirectories().stream()
                .map(directory -> Stream.of(
                                Objects.requireNonNullElse(directory.toFile().listFiles(File::isFile), new File[0]))
                        .map(file -> files.uploadFile(file.toPath()))
                        .toList())
                .toList();
        SparkTask task = new SparkTask(launch.features(), plugins);
        Container container = launch.start();
        registerService(container, "upload", Function.class, (Function<Path, String>) files::uploadFile);
        registerService(container, "slots", IntSupplier.class, (IntSupplier) spark::defaultParallelism);
        registerService(container, "batches", Supplier.class, (Supplier<String>)
                () -> spark.getConf().get(BATCH_MODE_KEY, "auto"));
        registerService(container, "log", Consumer.class, (Consumer<String>) System.err::println);
        registerService(container, "submit", BiFunction.class, (BiFunction<List<String>, Consumer<String>, Future<?>>)
                (tasks, results) -> submitJob(task, tasks, results));
        return container;
    }

    private static void registerService(Container container, String role, Class<?> type, Object service) {
        container
                .getContext()
                .registerService(type.getName(), service, FrameworkUtil.asDictionary(Map.of("cluster", role)));
    }

    /** Starts one Spark job with a partition for each task, and passes on each result as it arrives. */
    private Future<?> submitJob(SparkTask task, List<String> tasks, Consumer<String> results) {
        SimpleFutureAction<BoxedUnit> job = spark.sc()
                .submitJob(
                        spark.parallelize(tasks, tasks.size()).rdd(),
                        task,
                        CollectionConverters.asScala(IntStream.range(0, tasks.size())
                                        .<Object>mapToObj(i -> i)
                                        .toList())
                                .toSeq(),
                        (partition, result) -> {
                            results.accept(result);
                            return BoxedUnit.UNIT;
                        },
                        () -> BoxedUnit.UNIT);
        CompletableFuture<BoxedUnit> done = new CompletableFuture<>() {
            @Override
            public boolean cancel(boolean interrupt) {
                if (!spark.sc().isStopped()) {
                    job.cancel();
                }
                return super.cancel(interrupt);
            }
        };
        job.onComplete(
                outcome -> outcome.isSuccess()
                        ? done.complete(outcome.get())
                        : done.completeExceptionally(outcome.failed().get()),
                ExecutionContext.global());
        return done;
    }
}
