package io.saddlery.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.BadInput;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.felix.service.command.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class JobRegistryTest {
    private final ByteArrayOutputStream notices = new ByteArrayOutputStream();
    private final JobRegistry registry = new JobRegistry(new PrintStream(notices, true, StandardCharsets.UTF_8));

    @Test
    void neverReusesJobNumbers() {
        finishJob(startInBackground("run first.yaml"), 0);
        finishJob(startInBackground("run second.yaml"), 2);

        assertThat(notices.toString(StandardCharsets.UTF_8).lines())
                .containsExactly(
                        "[1] running  run first.yaml",
                        "[1] done  run first.yaml",
                        "[2] running  run second.yaml",
                        "[2] failed  run second.yaml");
    }

    @Test
    void findsJobByNumberOrLatest() {
        assertThatThrownBy(() -> registry.find(List.of()))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("no background job");
        startInBackground("first");
        startInBackground("second");

        assertThat(registry.find(List.of("1")).toJson()).containsEntry("command", "first");
        assertThat(registry.find(List.of()).toJson()).containsEntry("command", "second");
        assertThatThrownBy(() -> registry.find(List.of("3")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("no job 3");
    }

    @Test
    void keepsFailureOfEarlierCommandInLoop() {
        Job loop = startInBackground("each");
        registry.getEntry(createJob("run", loop)).recordExitCode(2);
        finishJob(loop, 0);

        assertThat(registry.find(List.of()).toJson()).containsEntry("exit", 2).containsEntry("state", "failed");
    }

    @Test
    void movesJobToBackgroundOnSecondCancellation() {
        Job job = createJob("run", null);
        JobRegistry.Entry entry = registry.getEntry(job);
        entry.activeCommandCount.incrementAndGet();

        assertThat(registry.cancelForeground(job)).isTrue();
        assertThat(entry.handle.isCancelled()).isTrue();
        assertThat(entry.isInForeground()).isTrue();

        registry.cancelForeground(job);
        assertThat(entry.toJson()).containsEntry("job", 1).containsEntry("state", "stopping");
    }

    @Test
    void leavesOtherCommandsToBeInterrupted() {
        assertThat(registry.cancelForeground(createJob("sleep 10", null))).isFalse();
    }

    @Test
    @Timeout(10)
    void awaitsBackgroundJobs() throws InterruptedException {
        Job job = startInBackground("run");
        registry.awaitAll(() -> true);
        assertThat(registry.find(List.of()).isDone()).isFalse();

        Thread.ofPlatform().start(() -> finishJob(job, 0));
        registry.awaitAll(() -> false);
        assertThat(registry.find(List.of()).isDone()).isTrue();
    }

    private Job startInBackground(String command) {
        Job job = createJob(command, null);
        job.background();
        return job;
    }

    private void finishJob(Job job, int exitCode) {
        registry.getEntry(job).recordExitCode(exitCode);
        registry.jobChanged(job, Job.Status.Background, Job.Status.Done);
    }

    private Job createJob(String command, Job parent) {
        return (Job) Proxy.newProxyInstance(
                Job.class.getClassLoader(), new Class<?>[] {Job.class}, (job, method, _) -> switch (method.getName()) {
                    case "command" -> command;
                    case "parent" -> parent;
                    case "background" -> {
                        registry.jobChanged((Job) job, Job.Status.Foreground, Job.Status.Background);
                        yield null;
                    }
                    default -> throw new UnsupportedOperationException(method.getName());
                });
    }
}
