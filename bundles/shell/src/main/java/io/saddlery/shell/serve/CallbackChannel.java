package io.saddlery.shell.serve;

import io.saddlery.api.BadInput;
import io.saddlery.api.RunFailure;
import io.saddlery.engine.failure.FailureBoundary;
import io.saddlery.engine.text.TreeValues;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Calls the client's code for one request. Callbacks run one at a time, so that they need no ids. During a callback the
 * client may send queries, whose evaluation may make nested callbacks.
 */
final class CallbackChannel {
    private static final Map<String, Object> CLOSED =
            Map.of("raise", "the client cancelled the request or closed its input");

    private final BiConsumer<String, Object> sender;
    private final BlockingQueue<Map<String, Object>> replies = new LinkedBlockingQueue<>();
    private volatile boolean closed;

    CallbackChannel(BiConsumer<String, Object> sender) {
        this.sender = sender;
    }

    static boolean isReply(Map<String, Object> message) {
        return message.containsKey("return") || message.containsKey("raise") || message.containsKey("query");
    }

    void deliver(Map<String, Object> message) {
        replies.add(message);
    }

    /** Fails the waiting callback and all later ones. */
    void close() {
        closed = true;
        replies.add(CLOSED);
    }

    /** Sends a callback, answers the client's queries with {@code queryHandler}, and returns the callback's value. */
    synchronized Map<String, Object> call(
            Map<String, Object> callback, Function<Map<String, Object>, Object> queryHandler) {
        if (!closed) {
            sender.accept("callback", callback);
        }
        Map<String, Object> reply = takeReply();
        for (; reply.containsKey("query"); reply = takeReply()) {
            Object query = reply.get("query");
            sender.accept(
                    "answer",
                    FailureBoundary.<Object>call(
                            () -> queryHandler.apply(TreeValues.asMap(query)),
                            failure -> Map.of(
                                    "error",
                                    Map.of(
                                            "kind",
                                            failure instanceof BadInput ? "input" : "failure",
                                            "message",
                                            FailureBoundary.describe(failure)))));
        }
        if (reply.containsKey("raise")) {
            throw new RunFailure(TreeValues.asString(reply.get("raise")));
        }
        return TreeValues.asMap(reply.get("return"));
    }

    private Map<String, Object> takeReply() {
        try {
            return closed ? CLOSED : replies.take();
        } catch (InterruptedException _) {
            // The reply would otherwise be taken for that of the next callback.
            close();
            Thread.currentThread().interrupt();
            return CLOSED;
        }
    }
}
