package io.saddlery.shell;

import io.saddlery.api.RunFailure;
import io.saddlery.engine.run.Control;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Lets other threads watch and cancel a command. It is cancelled by a flag, as an interrupt would close its files. */
public final class CommandHandle {
    private volatile boolean cancelled;
    private volatile Supplier<String> status = String::new;
    private Control control = new Control();

    public synchronized void cancel() {
        cancelled = true;
        control.cancel();
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** The progress in one short line; empty if there is none. */
    public String getStatus() {
        return status.get();
    }

    void setStatus(Supplier<String> progress) {
        status = progress;
    }

    /** Creates an experiment's control, which is cancelled with this handle. */
    synchronized Control createControl() {
        control = new Control();
        if (cancelled) {
            control.cancel();
        }
        return control;
    }

    /** Runs work that blocks on input and cannot poll the flag. Cancellation abandons its thread. */
    public <T> Optional<T> callUnlessCancelled(Callable<T> work) {
        FutureTask<T> future = new FutureTask<>(work);
        Thread thread = new Thread(future, "saddlery-input");
        thread.setDaemon(true);
        thread.start();
        try {
            while (!cancelled && thread.isAlive()) {
                thread.join(50);
            }
            return future.cancel(true) ? Optional.empty() : Optional.of(future.get());
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof RuntimeException cause
                    ? cause
                    : new RunFailure(String.valueOf(failure.getCause()), failure);
        } catch (InterruptedException interrupted) {
            future.cancel(true);
            return Optional.empty();
        }
    }
}
