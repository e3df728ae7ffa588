package io.saddlery.spark;

import io.saddlery.launcher.Container;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;
import scala.Function1;
import scala.collection.Iterator;

/**
 * The function that Spark runs on an executor. The first task in a JVM starts Felix there, and the rest use it.
 *
 * @param plugins the keys of the deploy directories' files, grouped by directory
 */
record SparkTask(List<String> features, List<List<String>> plugins)
        implements Function1<Iterator<String>, String>, Serializable {
    private static @Nullable BiFunction<String, Function<String, Path>, String> worker;

    @Override
    public String apply(Iterator<String> partition) {
        return getWorker(this).apply(partition.next(), FileDistributor::findFile);
    }

    @SuppressWarnings("unchecked") // The registry knows a service's class, and not its type arguments.
    private static synchronized BiFunction<String, Function<String, Path>, String> getWorker(SparkTask task) {
        if (worker == null) {
            try {
                List<Path> directories = new ArrayList<>();
                for (List<String> keys : task.plugins) {
                    Path directory = FileDistributor.createTempDirectory();
                    directories.add(directory);
                    for (String key : keys) {
                        FileDistributor.download(key, directory);
                    }
                }
                worker = Container.start(EmbeddedInstallation.unpack(), task.features, directories)
                        .getService(BiFunction.class, "(cluster=work)");
            } catch (IOException | BundleException e) {
                throw new IllegalStateException("the container could not start: " + e, e);
            }
        }
        return worker;
    }
}
