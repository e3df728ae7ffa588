package io.saddlery.karaf;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the commands in Felix 7's own launcher, with each of Gogo's two shells. */
class FelixIT {
    @TempDir
    Path work;

    @ParameterizedTest
    @ValueSource(strings = {"org.apache.felix.gogo.shell", "org.apache.felix.gogo.jline"})
    void runsCommands(String shell) throws Exception {
        Path bundleDirectory = Files.createDirectory(work.resolve("bundle"));
        for (String name : new String[] {"org.apache.felix.gogo.runtime", "org.apache.felix.gogo.command", "jline"}) {
            Files.copy(ContainerScenario.DOWNLOADS.resolve(name + ".jar"), bundleDirectory.resolve(name + ".jar"));
        }
        try (ZipFile archive = new ZipFile(ContainerScenario.ARCHIVE.toFile())) {
            for (ZipEntry entry : Collections.list(archive.entries())) {
                if (entry.getName().endsWith(".jar")) {
                    Files.copy(
                            archive.getInputStream(entry),
                            bundleDirectory.resolve(Path.of(entry.getName()).getFileName()));
                }
            }
        }
        ContainerScenario.writeInputs(work);

        String output = ContainerScenario.runContainer(
                new ProcessBuilder(
                        ContainerScenario.JAVA_HOME.resolve("bin/java").toString(),
                        "-Duser.home=" + work,
                        "--add-modules=jdk.incubator.vector",
                        "-Dorg.osgi.framework.system.packages.extra=jdk.incubator.vector",
                        "-Dfelix.auto.deploy.action=install,start",
                        // The shell starts last, so that the commands exist when it reads the script.
                        "-Dfelix.auto.start.2="
                                + ContainerScenario.DOWNLOADS
                                        .resolve(shell + ".jar")
                                        .toUri(),
                        "-Dorg.osgi.framework.startlevel.beginning=2",
                        "-jar",
                        ContainerScenario.DOWNLOADS
                                .resolve("org.apache.felix.main.jar")
                                .toString()),
                work,
                ContainerScenario.SCRIPT);

        ContainerScenario.assertResults(output, work);
    }
}
