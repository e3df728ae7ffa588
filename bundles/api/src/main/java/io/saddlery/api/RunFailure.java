package io.saddlery.api;

/** Reports that a run cannot continue. The engine adds the round and the learner, and other runs continue. */
public final class RunFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /**
     * Creates a failure.
     *
     * @param message one sentence that names the cause
     */
    public RunFailure(String message) {
        super(message);
    }

    /**
     * Creates a failure.
     *
     * @param message one sentence that names the cause
     * @param cause the exception that revealed it
     */
    public RunFailure(String message, Throwable cause) {
        super(message, cause);
    }
}
