package io.saddlery.shell.serve;

import io.saddlery.api.BadInput;
import io.saddlery.engine.failure.FailureBoundary;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.engine.text.TreeValues;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads requests as JSON lines, runs them concurrently, and writes their progress and results. */
public final class Server {
    private static final int PROTOCOL_VERSION = 1;
    private static final long PROGRESS_INTERVAL_MILLIS = 250;
    /** The timeout for cancelled requests to save their checkpoints before the server exits. */
    private static final long SHUTDOWN_TIMEOUT_SECONDS = 5;

    private final PrintStream out;
    private final Function<Request, Object> handler;
    private final Map<Object, Request> activeRequests = new ConcurrentHashMap<>();
    private final AtomicBoolean isInputEnded = new AtomicBoolean();
    /** The unanswered requests, plus one until the input has ended. */
    private final AtomicInteger pendingCount = new AtomicInteger(1);

    private final CountDownLatch drained = new CountDownLatch(1);
    private final ExecutorService executor = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("saddlery-request").daemon().factory());

    /** Creates a server whose {@code handler} returns a request's result as a JSON tree. */
    public Server(PrintStream out, Function<Request, Object> handler) {
        this.out = out;
        this.handler = handler;
    }

    /**
     * Serves until the input has ended and every request is answered. It cancels the requests if the output is closed,
     * which the progress messages reveal, or if {@code isCancelled}.
     *
     * @param greeting the fields of the first message, other than the protocol version
     */
    public void serve(InputStream in, Map<String, Object> greeting, BooleanSupplier isCancelled) {
        Map<String, Object> ready = new LinkedHashMap<>(greeting);
        ready.put("protocol", PROTOCOL_VERSION);
        send(Map.of("ready", ready));
        BufferedReader reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8), 1 << 16);
        executor.execute(() -> readAndRunRequest(reader));
        try {
            while (!drained.await(PROGRESS_INTERVAL_MILLIS, TimeUnit.MILLISECONDS)
                    && !out.checkError()
                    && !isCancelled.getAsBoolean()) {
                activeRequests.values().forEach(request -> request.reportProgress(PROGRESS_INTERVAL_MILLIS));
            }
            endInput();
            activeRequests.values().forEach(Request::cancel);
            var _ = drained.await(SHUTDOWN_TIMEOUT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            executor.shutdown();
        }
    }

    /** The thread that reads a request runs it while another takes over the input, so no wake-up delays the request. */
    private void readAndRunRequest(BufferedReader reader) {
        Optional<Runnable> task = Optional.empty();
        try {
            String line;
            while (task.isEmpty() && (line = reader.readLine()) != null && !isInputEnded.get()) {
                task = line.isBlank() ? Optional.empty() : dispatch(line);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            if (task.isEmpty()) {
                endInput();
            }
        }
        if (task.isPresent()) {
            executor.execute(() -> readAndRunRequest(reader));
            task.get().run();
        }
    }

    private void endInput() {
        if (!isInputEnded.getAndSet(true)) {
            activeRequests.values().forEach(request -> request.getCallbacks().close());
            decrementPendingCount();
        }
    }

    private void decrementPendingCount() {
        if (pendingCount.decrementAndGet() == 0) {
            drained.countDown();
        }
    }

    /** Delivers a message to its request, or returns the task of a new request. */
    private Optional<Runnable> dispatch(String line) {
        try {
            Map<String, Object> message = TreeValues.asMap(Json.read(line));
            Object id = message.get("id");
            if (!(id instanceof Long || id instanceof String)) {
                throw BadInput.at("id", "every message needs an id, which is an integer or a string");
            }
            if (message.containsKey("method")) {
                return Optional.of(registerRequest(id, message));
            }
            if (!(message.containsKey("cancel") || CallbackChannel.isReply(message))) {
                throw new BadInput(
                        "the message with id " + id + " has none of the keys method, cancel, return, raise and query");
            }
            // A request can end while a message for it is in transit.
            Request request = activeRequests.get(id);
            if (request != null && message.containsKey("cancel")) {
                request.cancel();
            } else if (request != null) {
                request.getCallbacks().deliver(message);
            }
        } catch (BadInput failure) {
            send(createMessage(null, "error", describeFailure(failure, false)));
        }
        return Optional.empty();
    }

    private Runnable registerRequest(Object id, Map<String, Object> message) {
        Request request = new Request(message, (key, value) -> send(createMessage(id, key, value)));
        if (activeRequests.putIfAbsent(id, request) != null) {
            throw BadInput.at("id", "the request " + id + " is still running; use another id");
        }
        pendingCount.incrementAndGet();
        return () -> {
            String response = formatResponse(id, request, message);
            request.finish();
            activeRequests.remove(id);
            writeLine(response);
            decrementPendingCount();
        };
    }

    private String formatResponse(Object id, Request request, Map<String, Object> message) {
        try {
            NameSuggester.checkKeys(message.keySet(), List.of("id", "method", "params"));
            return Json.write(createMessage(id, "result", handler.apply(request)));
        } catch (RuntimeException | Error failure) {
            return Json.write(createMessage(id, "error", describeFailure(failure, request.isCancelled())));
        }
    }

    private static Map<String, Object> describeFailure(Throwable failure, boolean isCancelled) {
        if (Boolean.getBoolean("saddlery.trace")) {
            failure.printStackTrace(System.err);
        }
        if (failure instanceof BadInput || failure instanceof InvalidPathException) {
            return Map.of("kind", "input", "message", String.valueOf(failure.getMessage()));
        }
        return Map.of("kind", isCancelled ? "cancelled" : "failure", "message", FailureBoundary.describe(failure));
    }

    private static Map<String, @Nullable Object> createMessage(@Nullable Object id, String key, Object value) {
        Map<String, @Nullable Object> message = new LinkedHashMap<>();
        message.put("id", id);
        message.put(key, value);
        return message;
    }

    private void send(Object message) {
        writeLine(Json.write(message));
    }

    private void writeLine(String line) {
        // One write, which the stream does not interleave with another thread's.
        out.writeBytes((line + "\n").getBytes(StandardCharsets.UTF_8));
        out.flush();
    }
}
