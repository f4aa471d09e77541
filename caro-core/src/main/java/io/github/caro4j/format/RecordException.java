package io.github.caro4j.format;

import io.github.caro4j.format.internal.io.Flaw;

/** A record that cannot be read. The message gives the line and the cause. */
public class RecordException extends IllegalArgumentException {
    private static final long serialVersionUID = 2;

    /** What is wrong, and where. */
    private final Problem problem;

    RecordException(Flaw.Finding cause, int firstLine) {
        super("line " + (cause.line() > 0 ? cause.line() : firstLine) + ": " + cause.sentence());
        problem = new Problem(new Flaw.Finding(
                cause.flaw(), cause.line() > 0 ? cause.line() : firstLine, cause.detail(), cause.sentence()));
    }

    /** {@return the line of the input where the damage is, from 1} */
    public int line() {
        return problem.line().getAsInt();
    }

    /**
     * {@return the cause as data}
     *
     * @since 2.0
     */
    public Problem problem() {
        return problem;
    }
}
