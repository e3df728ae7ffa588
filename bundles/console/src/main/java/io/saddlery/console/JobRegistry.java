package io.saddlery.console;

import io.saddlery.api.BadInput;
import io.saddlery.shell.CommandHandle;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.apache.felix.service.command.Job;
import org.apache.felix.service.command.JobListener;

/** Maps Gogo's jobs to command handles. Background jobs also get a number which, unlike Gogo's, is never reused. */
final class JobRegistry implements JobListener {
    private static final long SAVE_TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(12);

    private final PrintStream notices;
    private final IdentityHashMap<Job, Entry> running = new IdentityHashMap<>();
    private final List<Entry> background = new ArrayList<>();

    /** One job. */
    static final class Entry {
        final CommandHandle handle = new CommandHandle();
        final AtomicInteger activeCommandCount = new AtomicInteger();
        private final String command;
        private volatile int number;
        private volatile int code;
        private volatile boolean done;

        private Entry(String command) {
            this.command = command;
        }

        boolean isInForeground() {
            return number == 0;
        }

        boolean isDone() {
            return done;
        }

        void recordExitCode(int exitCode) {
            code = exitCode == 0 ? code : exitCode;
        }

        private String describeState() {
            if (!done) {
                return handle.isCancelled() ? "stopping" : "running";
            }
            return code == 0 ? "done" : handle.isCancelled() ? "cancelled" : "failed";
        }

        Map<String, Object> toJson() {
            return new TreeMap<>(Map.of(
                    "job",
                    number,
                    "state",
                    describeState(),
                    "command",
                    command,
                    "progress",
                    handle.getStatus(),
                    "exit",
                    code));
        }

        @Override
        public String toString() {
            return ("[" + number + "] " + describeState() + "  " + command + "  " + handle.getStatus()).strip();
        }
    }

    JobRegistry(PrintStream notices) {
        this.notices = notices;
    }

    /** The entry of the outermost job, which the commands of a loop or a pipeline share. */
    synchronized Entry getEntry(Job job) {
        return job.parent() != null
                ? getEntry(job.parent())
                : running.computeIfAbsent(
                        job, root -> new Entry(root.command().toString().strip()));
    }

    synchronized List<Entry> listBackgroundJobs() {
        return List.copyOf(background);
    }

    /** The background job with that number, or the latest. */
    synchronized Entry find(List<String> arguments) {
        if (background.isEmpty()) {
            throw new BadInput("there is no background job; end a command with & to start one");
        }
        if (arguments.isEmpty()) {
            return background.get(background.size() - 1);
        }
        return background.stream()
                .filter(entry -> arguments.equals(List.of(Integer.toString(entry.number))))
                .findFirst()
                .orElseThrow(
                        () -> new BadInput("there is no job " + String.join(" ", arguments) + "; 'jobs' lists them"));
    }

    @Override
    public synchronized void jobChanged(Job job, Job.Status previous, Job.Status current) {
        if (job.parent() != null) {
            return;
        }
        Entry entry = getEntry(job);
        if (current == Job.Status.Background && entry.isInForeground()) {
            background.add(entry);
            entry.number = background.size();
            notices.println(entry);
        } else if (current == Job.Status.Done) {
            running.remove(job);
            entry.done = true;
            if (!entry.isInForeground()) {
                notices.println(entry);
            }
            notifyAll();
        }
    }

    /** Returns false if no Saddlery command is running. A second cancellation abandons a command that ignored the first. */
    boolean cancelForeground(Job job) {
        Entry entry = getEntry(job);
        if (entry.handle.isCancelled()) {
            job.background();
            return true;
        }
        entry.handle.cancel();
        return entry.activeCommandCount.get() > 0;
    }

    /** Waits until no background job is running, or until the caller is cancelled. */
    synchronized void awaitAll(BooleanSupplier isCancelled) throws InterruptedException {
        while (!background.stream().allMatch(Entry::isDone) && !isCancelled.getAsBoolean()) {
            wait(50);
        }
    }

    /** Cancels all jobs, and waits with a timeout for Saddlery's commands to save their results. */
    synchronized void cancelAll() {
        running.values().forEach(entry -> entry.handle.cancel());
        long start = System.nanoTime();
        try {
            while (System.nanoTime() - start < SAVE_TIMEOUT_NANOS
                    && running.values().stream().anyMatch(entry -> entry.activeCommandCount.get() > 0)) {
                wait(50);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
