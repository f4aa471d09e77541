package io.github.caro4j.format;

import org.jspecify.annotations.Nullable;

/** A record that cannot be read. The message gives the line and the cause. */
public class RecordException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Where the damage is. */
    private final int line;

    RecordException(int line, @Nullable String cause) {
        super("line " + line + ": " + cause);
        this.line = line;
    }

    /** {@return the line of the input where the damage is, from 1} */
    public int line() {
        return line;
    }
}
