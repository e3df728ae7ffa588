package io.saddlery.karaf;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drops the KAR file into Karaf's deploy directory, and runs the commands in a Karaf session. */
class KarafIT {
    @TempDir
    Path karaf;

    @Test
    void installsFeaturesAndRunsCommands() throws Exception {
        String archive =
                ContainerScenario.DOWNLOADS.resolve("apache-karaf.tar.gz").toString();
        assertThat(new ProcessBuilder("tar", "xzf", archive, "--strip-components=1", "-C", karaf.toString())
                        .start()
                        .waitFor())
                .isZero();
        configureForJava25();
        clearAccessControlLists();
        disableNetworking();
        ContainerScenario.writeInputs(karaf);
        Files.writeString(karaf.resolve(KarafScriptRunner.SCRIPT_FILE), ContainerScenario.SCRIPT);
        Files.copy(ContainerScenario.ARCHIVE, karaf.resolve("deploy/saddlery.kar"));
        writeScriptRunner(karaf.resolve("deploy/script-runner.jar"));
        ProcessBuilder server = new ProcessBuilder(karaf.resolve("bin/karaf").toString(), "server");
        server.environment().put("JAVA_HOME", ContainerScenario.JAVA_HOME.toString());
        server.environment().put("JAVA_OPTS", "--add-modules=jdk.incubator.vector -Duser.home=" + karaf);

        String output = ContainerScenario.runContainer(server, karaf, "");

        assertThat(karaf.resolve("data/log/karaf.log")).content().doesNotContain("| ERROR |", "Unable to install Kar");
        ContainerScenario.assertResults(output, karaf);
    }

    /** The settings of docs/containers.md. */
    private void configureForJava25() throws IOException {
        appendSettings("custom.properties", """
                eecap-25 = ${eecap-21}, osgi.ee; osgi.ee="JavaSE"; version:List<Version>="22,23,24,25"
                jre-25 = ${jre-24}, jdk.incubator.vector
                """);
        appendSettings(
                "org.apache.felix.eventadmin.impl.EventAdmin.cfg", "org.apache.felix.eventadmin.AddSubject=false");
    }

    /** Karaf 4.4 evaluates them with {@code Subject.getSubject}, which throws on Java 25. */
    private void clearAccessControlLists() throws IOException {
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(karaf.resolve("etc"), "org.apache.karaf.command.acl.*")) {
            for (Path file : files) {
                // Karaf would write a missing or empty file again.
                Files.writeString(file, "unused=admin");
            }
        }
    }

    /** Without remote repositories, the test also shows that the KAR file is complete. */
    private void disableNetworking() throws IOException {
        Path features = karaf.resolve("etc/org.apache.karaf.features.cfg");
        Files.writeString(features, Files.readString(features).replaceAll("(?m)^ +(ssh|management)/.*\\R", ""));
        appendSettings("custom.properties", "karaf.shutdown.port=-1");
        appendSettings("org.ops4j.pax.url.mvn.cfg", "org.ops4j.pax.url.mvn.repositories=");
    }

    private void appendSettings(String file, String lines) throws IOException {
        Files.writeString(karaf.resolve("etc").resolve(file), "\n" + lines + "\n", StandardOpenOption.APPEND);
    }

    private static void writeScriptRunner(Path jar) throws IOException {
        Manifest manifest = new Manifest();
        Attributes headers = manifest.getMainAttributes();
        headers.putValue("Manifest-Version", "1.0");
        headers.putValue("Bundle-ManifestVersion", "2");
        headers.putValue("Bundle-SymbolicName", "script.runner");
        headers.putValue("Bundle-Activator", KarafScriptRunner.class.getName());
        headers.putValue("Import-Package", "org.osgi.framework, org.apache.karaf.shell.api.console");
        String classFile = KarafScriptRunner.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                InputStream in = KarafScriptRunner.class.getResourceAsStream("/" + classFile)) {
            out.putNextEntry(new JarEntry(classFile));
            in.transferTo(out);
        }
    }
}
