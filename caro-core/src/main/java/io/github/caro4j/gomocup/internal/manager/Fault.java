package io.github.caro4j.gomocup.internal.manager;

import java.io.IOException;

/** What a program did wrong. The kinds are those of the public exception, which this package cannot depend on. */
public final class Fault extends IOException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        CRASHED,
        TIMED_OUT,
        REFUSED,
        ILLEGAL_MOVE
    }

    public final Kind kind;

    Fault(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }
}
