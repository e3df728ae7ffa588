package io.saddlery.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.Jar;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** Experiments, and plug-ins built as a third party would build them. */
final class Fixtures {
    /** Its saddle point is x = y = 1/4. */
    static final String GAME = """
            game:
              type: quadratic
              x: {type: box, dimension: 1, lower: -1, upper: 1}
              y: {type: box, dimension: 1, lower: -1, upper: 1}
              phases: [{rounds: 1, P: [[1]], A: [[1]], Q: [[1]], a: [-0.5]}]
            rounds: 20
            learners: [ogda]
            metrics: [sdual-gap]
            """;

    private static final Pattern TYPE = Pattern.compile("public (?:final )?(?:class|record) (\\w+)");

    private Fixtures() {}

    /** A learner that plays an expression, in which {@code round} counts from 1. The expression is on line 14. */
    static String createLearnerSource(String name, String play) {
        return """
                package third.party;
                import io.saddlery.api.*;
                import io.saddlery.api.learner.*;
                @org.osgi.service.component.annotations.Component
                public class Plays implements SeatLearnerFactory<Descriptor.None> {
                    public Descriptor<Descriptor.None> descriptor() {
                        return Descriptor.of("%s", "Plays an expression.");
                    }
                    public SeatLearner create(Descriptor.None none, SeatContext context) {
                        return new SeatLearner() {
                            long round = 1;
                            public void update(SeatFeedback feedback) { round++; }
                            public void play(Strategy out) {
                                out.set(new double[] {%s});
                            }
                            public void persist(State state) { round = state.count("round", round); }
                        };
                    }
                }
                """.formatted(name, play);
    }

    /** Compiles the sources against the API and some libraries, and has bnd bundle them by the instructions. */
    static byte[] buildBundle(String name, Map<String, String> instructions, List<Path> libraries, String... sources)
            throws Exception {
        List<Path> classPath = new ArrayList<>(libraries);
        classPath.addAll(TestInstallation.listFiles(TestInstallation.HOME.resolve("lib/annotations")));
        classPath.add(findApiJar());
        try (Builder bnd = new Builder()) {
            for (Path jar : classPath) {
                bnd.addClasspath(jar.toFile());
            }
            bnd.setProperty("-includeresource", "\"" + compile(classPath, sources) + "\"");
            bnd.setBundleSymbolicName(name);
            bnd.setBundleVersion("1.0.0");
            instructions.forEach(bnd::setProperty);
            Jar jar = bnd.build();
            assertThat(bnd.getErrors()).isEmpty();
            return toBytes(jar);
        }
    }

    static byte[] buildBundle(String name, String... sources) throws Exception {
        return buildBundle(name, Map.of(), List.of(), sources);
    }

    /** The same jar with one header changed, or removed if the value is empty. */
    static byte[] withHeader(byte[] bundle, String header, String value) throws Exception {
        try (Jar jar = new Jar("copy", new ByteArrayInputStream(bundle))) {
            jar.getManifest()
                    .getMainAttributes()
                    .compute(new Attributes.Name(header), (key, old) -> value.isEmpty() ? null : value);
            return toBytes(jar);
        }
    }

    /** A KAR file with one feature, whose bundles are given by their artifact ids. */
    static byte[] buildFeatureArchive(String feature, Map<String, byte[]> bundles) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            StringBuilder elements = new StringBuilder();
            for (Map.Entry<String, byte[]> bundle : bundles.entrySet()) {
                zip.putNextEntry(
                        new ZipEntry("repository/com/example/%1$s/1.0/%1$s-1.0.jar".formatted(bundle.getKey())));
                zip.write(bundle.getValue());
                elements.append("<bundle>mvn:com.example/%s/1.0</bundle>".formatted(bundle.getKey()));
            }
            zip.putNextEntry(new ZipEntry("repository/com/example/%1$s/1.0/%1$s-1.0-features.xml".formatted(feature)));
            zip.write("""
                    <features xmlns="http://karaf.apache.org/xmlns/features/v1.6.0" name="%1$s">
                      <feature name="%1$s" version="1.0">%2$s</feature>
                    </features>
                    """.formatted(feature, elements).getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }

    static Path findApiJar() throws IOException {
        return TestInstallation.listFiles(TestInstallation.HOME.resolve("bundles")).stream()
                .filter(jar -> jar.getFileName().toString().startsWith("saddlery-api-"))
                .findFirst()
                .orElseThrow();
    }

    private static byte[] toBytes(Jar jar) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        jar.write(bytes);
        return bytes.toByteArray();
    }

    private static Path compile(List<Path> classPath, String... sources) throws IOException {
        Path directory = Files.createTempDirectory(TestInstallation.ROOT.resolve("tmp"), "plug-in");
        Path classes = Files.createDirectory(directory.resolve("classes"));
        List<String> arguments = new ArrayList<>(List.of(
                "--release",
                "25",
                "-proc:none",
                "-d",
                classes.toString(),
                "-cp",
                classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator))));
        for (String source : sources) {
            Matcher type = TYPE.matcher(source);
            assertThat(type.find()).isTrue();
            arguments.add(Files.writeString(directory.resolve(type.group(1) + ".java"), source)
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return classes;
    }
}
