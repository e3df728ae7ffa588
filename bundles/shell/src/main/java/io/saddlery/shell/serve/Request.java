package io.saddlery.shell.serve;

import io.saddlery.engine.text.TreeValues;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** One request of a client, from its arrival to its response. */
public final class Request {
    private final Map<String, Object> message;
    private final BiConsumer<String, Object> sender;
    private final CallbackChannel callbacks;
    private final CompletableFuture<Boolean> cancellation = new CompletableFuture<>();
    private final long startNanos = System.nanoTime();
    private volatile Supplier<String> status = String::new;
    private boolean finished;

    /** {@code sender} writes a message with this request's id and one other field. */
    Request(Map<String, Object> message, BiConsumer<String, Object> sender) {
        this.message = message;
        this.sender = sender;
        callbacks = new CallbackChannel(sender);
    }

    public String getMethod() {
        return TreeValues.callAtKey("method", () -> TreeValues.asString(message.get("method")));
    }

    public Map<String, Object> getParameters() {
        return TreeValues.callAtKey("params", () -> TreeValues.asMap(message.getOrDefault("params", Map.of())));
    }

    CallbackChannel getCallbacks() {
        return callbacks;
    }

    /** Sets the source of the progress messages' text. */
    public void setStatus(Supplier<String> newStatus) {
        status = newStatus;
    }

    /** Sets the action that cancels the work, and runs it now if the request is already cancelled. */
    public void setCancelAction(Runnable action) {
        var _ = cancellation.thenRun(action);
    }

    public void sendWarning(String warning) {
        sender.accept("warning", warning);
    }

    void cancel() {
        cancellation.complete(true);
        callbacks.close();
    }

    boolean isCancelled() {
        return cancellation.isDone();
    }

    synchronized void reportProgress(long minAgeMillis) {
        if (!finished && System.nanoTime() - startNanos >= TimeUnit.MILLISECONDS.toNanos(minAgeMillis)) {
            sender.accept("progress", status.get());
        }
    }

    /** Ensures that no progress or callback follows the response. */
    synchronized void finish() {
        finished = true;
        callbacks.close();
    }
}
