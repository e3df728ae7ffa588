package io.saddlery.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.framework.BundleException;

/** The run from which the JVM records its AOT cache: the commands of {@code lib/warm-up.txt}. It also evicts old caches. */
public final class CacheTraining {
    private static final int RETAINED_CACHE_COUNT = 6;

    private CacheTraining() {}

    /** The arguments are an empty directory for results, inside the directory of the caches, and optionally "shell". */
    public static void main(String[] arguments) throws IOException, BundleException {
        Path outputDirectory = Path.of(arguments[0]);
        deleteOldCaches(outputDirectory.resolve("..").toFile());
        // A cache cannot hold classes of the Vector API, whose module is loaded late.
        System.setProperty("saddlery.plain", "true");
        Installation installation = Main.findInstallation();
        deployCluster(installation, Files.createDirectory(outputDirectory.resolve("deploy")));
        List<List<String>> commands = new ArrayList<>();
        for (String line : Files.readAllLines(installation.home().resolve("lib/warm-up.txt"))) {
            commands.add(Stream.of(line.split(" "))
                    .map(word -> word.startsWith("OUT/")
                            ? outputDirectory + word.substring(3)
                            : word.replace("HOME/", installation.home() + "/"))
                    .toList());
        }
        Container container = LaunchOptions.of(installation, List.of(arguments), Optional.empty())
                .start();
        for (List<String> command : commands) {
            Main.run(command, () -> container);
        }
        System.exit(0);
    }

    /** Any bundle with components would do, to record the classes that deploying a plug-in uses. */
    private static void deployCluster(Installation installation, Path directory) throws IOException {
        Path jar = installation.listBundles(List.of("cluster")).iterator().next();
        Files.copy(jar, directory.resolve("plug-in.jar"));
    }

    private static void deleteOldCaches(File directory) {
        Stream.of(Objects.requireNonNull(directory.listFiles()))
                .filter(file -> file.isFile() && file.getName().startsWith("classes-"))
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .skip(RETAINED_CACHE_COUNT)
                .forEach(File::delete);
    }
}
