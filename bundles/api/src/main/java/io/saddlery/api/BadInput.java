package io.saddlery.api;

import org.jspecify.annotations.Nullable;

/**
 * Reports that the user's input is invalid. The problem is one sentence that names the cause and the fix, and
 * {@link #getMessage} prefixes the parts of the location that are known: {@code FILE:LINE: PARAMETER: PROBLEM}.
 */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The file, or the empty string. */
    private final String file;

    /** The line, or 0. */
    private final long line;

    /** The parameter's key path, or the empty string. */
    private final String parameter;

    /**
     * Creates an error without a location.
     *
     * @param message the problem
     */
    public BadInput(String message) {
        this("", 0, "", message, null);
    }

    /**
     * Creates an error without a location.
     *
     * @param message the problem
     * @param cause the exception that revealed it
     */
    public BadInput(String message, Throwable cause) {
        this("", 0, "", message, cause);
    }

    private BadInput(String file, long line, String parameter, String problem, @Nullable Throwable cause) {
        super(problem, cause);
        this.file = file;
        this.line = line;
        this.parameter = parameter;
    }

    /**
     * Creates an error in one parameter. The engine adds the file and the line.
     *
     * @param parameter a key path relative to the plug-in's own parameters, such as {@code phases[0].P}
     * @param message the problem
     * @return the error, for the caller to throw
     */
    public static BadInput at(String parameter, String message) {
        return new BadInput("", 0, parameter, message, null);
    }

    /**
     * Prefixes the parameter's key path. If this error already has a file, such as a data file that the enclosing
     * parameter names, its whole message becomes the problem of the new error.
     *
     * @param outer the key path of the enclosing parameter, or an index such as {@code [2]}
     * @return a new error whose cause is this one
     */
    public BadInput within(String outer) {
        if (!file.isEmpty()) {
            return new BadInput("", 0, outer, getMessage(), this);
        }
        boolean needsDot = !outer.isEmpty() && !parameter.isEmpty() && !parameter.startsWith("[");
        return new BadInput("", 0, outer + (needsDot ? "." : "") + parameter, problem(), this);
    }

    /**
     * Adds the file and the line. If this error already has a file, its whole message becomes the problem of the new
     * error.
     *
     * @param file the name of the file, as the user gave it
     * @param line the line number, from 1, or 0 if it is unknown
     * @return a new error whose cause is this one
     */
    public BadInput inFile(String file, long line) {
        return this.file.isEmpty()
                ? new BadInput(file, line, parameter, problem(), this)
                : new BadInput(file, line, "", getMessage(), this);
    }

    /** {@return the name of the file that holds the invalid input, or the empty string if it is unknown} */
    public String file() {
        return file;
    }

    /** {@return the line number in {@link #file}, from 1, or 0 if it is unknown} */
    public long line() {
        return line;
    }

    /** {@return the key path of the invalid parameter, or the empty string if it is unknown} */
    public String parameter() {
        return parameter;
    }

    /** {@return the message without the file, line and parameter} */
    public String problem() {
        return String.valueOf(super.getMessage());
    }

    @Override
    public String getMessage() {
        String location = file.isEmpty() ? "" : file + (line > 0 ? ":" + line : "") + ": ";
        return location + (parameter.isEmpty() ? "" : parameter + ": ") + problem();
    }
}
