package io.saddlery.engine.failure;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Results or checkpoints cannot be saved, or the cluster has failed. This ends the experiment, not just one run. */
public final class InfrastructureException extends UncheckedIOException {
    private static final long serialVersionUID = 1L;

    public InfrastructureException(String message, Throwable cause) {
        super(message, cause instanceof IOException io ? io : new IOException(cause));
    }
}
