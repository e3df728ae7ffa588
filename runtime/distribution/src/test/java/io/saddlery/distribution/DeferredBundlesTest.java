package io.saddlery.distribution;

import static io.saddlery.distribution.Fixtures.createLearnerSource;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A single command, which registers the shipped services without installing all of their bundles. */
class DeferredBundlesTest {
    @TempDir
    Path work;

    @Test
    void namesTheBundleOfAShippedPlugin() throws Exception {
        assertThat(TestInstallation.run(work, "describe", "ogda")
                        .requireSuccess()
                        .out())
                .containsPattern("io\\.saddlery\\.learners\\.gradient \\d+\\.\\d+\\.\\d+");
    }

    @Test
    void injectsAShippedServiceIntoADeployedComponent() throws Exception {
        Path deploy = Files.createDirectory(work.resolve("deploy"));
        String source = createLearnerSource("wrapper", "0")
                .replace("\"Plays an expression.\"", "\"Wraps \" + game.descriptor().name() + \".\"")
                .replace("public SeatLearner create", """
                        @org.osgi.service.component.annotations.Reference(target = "(component.name=*.MatrixGameFactory)")
                        io.saddlery.api.game.GameFactory<?> game;
                        public SeatLearner create""");
        Files.write(deploy.resolve("wrapper.jar"), Fixtures.buildBundle("wrapper", source));

        CommandOutput output = TestInstallation.run(work, "describe", "wrapper", "--deploy", "deploy");

        assertThat(output.requireSuccess().out()).contains("Wraps matrix.");
    }

    @Test
    void rejectsACopyOfAShippedBundleWithOneWarning() throws Exception {
        Path deploy = Files.createDirectory(work.resolve("deploy"));
        try (var jars = Files.newDirectoryStream(
                TestInstallation.HOME.resolve("bundles"), "saddlery-learners-gradient-*.jar")) {
            Files.copy(jars.iterator().next(), deploy.resolve("copy.jar"));
        }
        CommandOutput output = TestInstallation.run(work, "describe", "ogd", "--deploy", "deploy");
        assertThat(output.requireSuccess().err().lines())
                .singleElement()
                .asString()
                .contains("is a second copy of io.saddlery.learners.gradient");
    }

    @Test
    void keepsAShippedPluginWhenItsNameIsDeployedAgain() throws Exception {
        Path deploy = Files.createDirectory(work.resolve("deploy"));
        Files.write(deploy.resolve("rival.jar"), Fixtures.buildBundle("rival", createLearnerSource("ogd", "0")));

        CommandOutput output = TestInstallation.run(work, "describe", "ogd", "--deploy", "deploy");

        assertThat(output.requireSuccess().out()).doesNotContain("Plays an expression.");
        assertThat(output.err()).contains("the learner ogd is not used, because io.saddlery.learners.gradient");
    }
}
