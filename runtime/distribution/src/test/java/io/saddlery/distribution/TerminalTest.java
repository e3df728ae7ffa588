package io.saddlery.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a person at a terminal sees, through tmux. */
class TerminalTest {
    private static final boolean TMUX = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(directory -> Files.isExecutable(Path.of(directory, "tmux")));

    @TempDir
    Path work;

    @BeforeEach
    void openTerminal() throws Exception {
        assumeTrue(TMUX, "tmux is not installed");
        Files.writeString(work.resolve("game.yaml"), Fixtures.GAME);
        Files.createDirectory(work.resolve("deploy"));
        Files.createSymbolicLink(work.resolve("saddle"), TestInstallation.SADDLE);
        List<String> command = List.of(
                "tmux",
                "-S",
                getSocketPath(),
                "-f",
                "/dev/null",
                "new-session",
                "-d",
                "-x",
                "150",
                "-y",
                "200",
                "env",
                "sh");
        TestInstallation.start(TestInstallation.createProcess(work, command), "")
                .finish()
                .requireSuccess();
    }

    @AfterEach
    void closeTerminal() throws IOException {
        if (TMUX) {
            runTmux("kill-server");
            Files.delete(work.resolve("saddle"));
        }
    }

    @Test
    void supportsCompletionHistoryAndCtrlC() throws Exception {
        sendKeys("./saddle shell --deploy deploy; echo left with $?", "Enter");
        awaitPrompt();
        Files.writeString(work.resolve("deploy/Fresh.java"), Fixtures.createLearnerSource("freshly-dropped", "oops"));
        awaitText("Fresh.java:14");
        Files.writeString(work.resolve("deploy/Fresh.java"), Fixtures.createLearnerSource("freshly-dropped", "0"));
        sendKeys("list lea", "Tab", "Enter");
        awaitText("Plays an expression.");
        awaitPrompt();
        sendKeys("desc", "Tab", "fresh", "Tab", "Enter");
        awaitText("freshly-dropped: learner for one player");

        awaitPrompt();
        sendKeys("run gam", "Tab", "--set rounds=1e12", "Enter");
        awaitProgressBar();
        sendKeys("C-c");
        awaitText("ogda was interrupted after round");

        awaitPrompt();
        sendKeys("Up", "Enter");
        awaitProgressBar();
        sendKeys("C-z");
        awaitText("[1] running");
        awaitPrompt();
        sendKeys("watch", "Enter");
        awaitProgressBar();
        sendKeys("C-c");
        awaitPrompt();
        sendKeys("cancel", "Enter");
        awaitText("[1] cancelled");

        awaitPrompt();
        sendKeys("each [1] { echo sleep'ing'; sleep 600 }", "Enter");
        awaitText("sleeping");
        sendKeys("C-c");
        awaitPrompt();
        sendKeys("echo still' 'here", "Enter");
        awaitText("still here");
        awaitPrompt();
        sendKeys("C-d");
        awaitText("left with 0");
        assertThat(captureScreen()).doesNotContain("WARNING", "error", "at io.saddlery");
        assertThat(TestInstallation.ROOT.resolve("cache/saddlery/history"))
                .content()
                .contains("rounds=1e12");
    }

    @Test
    void interruptsSolveWithBestAnswer() throws Exception {
        Files.writeString(work.resolve("large.yaml"), "game: {type: matrix, random: gaussian, size: 4000}\n");
        sendKeys("./saddle solve large.yaml --gap 0", "Enter");
        TestInstallation.awaitCondition(
                this::captureScreen, () -> captureScreen().matches("(?s).*gap \\S+ after.*"));
        sendKeys("C-c");
        awaitText("interrupted, before the gap");
        awaitText(", certified");
        sendKeys("echo left with $?", "Enter");
        awaitText("left with 130");
    }

    private void sendKeys(String... keys) {
        runTmux(Stream.concat(Stream.of("send-keys"), Stream.of(keys)).toArray(String[]::new));
    }

    private void awaitPrompt() throws InterruptedException {
        TestInstallation.awaitCondition(
                this::captureScreen, () -> captureScreen().endsWith("saddle>"));
    }

    private void awaitProgressBar() throws InterruptedException {
        TestInstallation.awaitCondition(
                this::captureScreen, () -> captureScreen().matches("(?s).*\n\\[-+] 0%, \\S+ \\S+ left"));
    }

    private void awaitText(String text) throws InterruptedException {
        TestInstallation.awaitCondition(
                () -> "'" + text + "' on\n" + captureScreen(),
                () -> captureScreen().contains(text));
    }

    private String captureScreen() {
        return runTmux("capture-pane", "-p").strip();
    }

    private String getSocketPath() {
        return work.resolve("tmux").toString();
    }

    private String runTmux(String... arguments) {
        return TestInstallation.runSystemCommand(
                Stream.concat(Stream.of("tmux", "-S", getSocketPath()), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
