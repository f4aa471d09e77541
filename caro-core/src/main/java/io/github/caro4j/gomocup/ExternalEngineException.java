package io.github.caro4j.gomocup;

import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * The failure of an {@link ExternalEngine}, with its cause as data. The program has been killed.
 *
 * @since 2.0
 */
public final class ExternalEngineException extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    /** What went wrong. Later releases may add constants. */
    public enum Kind {
        /** The program exited, or closed its output. */
        CRASHED,
        /** It did not answer in time. */
        TIMED_OUT,
        /** It answered with {@code ERROR} or {@code UNKNOWN}. */
        REFUSED,
        /** Its answer was no legal move. */
        ILLEGAL_MOVE,
        /** The calling thread was interrupted, and its flag is still set. */
        INTERRUPTED
    }

    /** What went wrong. */
    private final Kind kind;

    ExternalEngineException(Kind kind, String message, Exception cause) {
        super(message, new IOException(message, cause));
        this.kind = kind;
    }

    /** {@return what went wrong} */
    public Kind kind() {
        return kind;
    }
}
