package io.saddlery.shell;

/** The exit codes. */
public final class ExitCodes {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    public static final int BAD_INPUT = 2;
    public static final int LIMIT = 3;
    public static final int INTERRUPTED = 130;

    private ExitCodes() {}
}
