package io.saddlery.engine.internal.scope;

/** Unwinds a long computation inside a round, such as a solve, when its run must stop. */
public final class RunStoppedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public RunStoppedException() {
        super("the run was stopped", null, false, false);
    }
}
