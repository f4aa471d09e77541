package io.github.caro4j.gomocup;

import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Reports that the program behind an {@link ExternalEngine} has failed. {@link #kind()} says how. When this exception
 * is thrown, the program has already been killed.
 *
 * @since 2.0
 */
public final class ExternalEngineException extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    /** The ways in which a program can fail. Later releases may add constants. */
    public enum Kind {
        /** The program exited, or closed its output. */
        CRASHED,
        /** The program did not answer in time. */
        TIMED_OUT,
        /** The program answered with {@code ERROR} or {@code UNKNOWN}. */
        REFUSED,
        /** The program's answer was not a legal move. */
        ILLEGAL_MOVE,
        /** The calling thread was interrupted, and its interrupt flag is still set. */
        INTERRUPTED
    }

    /** How the program failed. */
    private final Kind kind;

    ExternalEngineException(Kind kind, String message) {
        super(message, new IOException(message));
        this.kind = kind;
    }

    /** {@return how the program failed} */
    public Kind kind() {
        return kind;
    }
}
