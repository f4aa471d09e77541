package io.github.caro4j.format;

/** Thrown for a record that cannot be read. The message gives the line and the cause. */
public class RecordException extends IllegalArgumentException {
    private static final long serialVersionUID = 2;

    /** What is wrong, and where. */
    private final Problem problem;

    RecordException(Problem problem) {
        super((problem.line().isPresent() ? "line " + problem.line().getAsInt() + ": " : "") + problem);
        this.problem = problem;
    }

    /** Adds a line if this exception has none. Every exception passes through here before a caller sees it. */
    RecordException orAtLine(int line) {
        return problem.line().isPresent()
                ? this
                : new RecordException(new Problem(problem.kind(), line, problem.detail(), problem.toString()));
    }

    /** {@return the line of the input that could not be read, counted from 1} */
    public int line() {
        return problem.line().getAsInt();
    }

    /**
     * {@return the cause as a value, which a program can translate}
     *
     * @since 2.0
     */
    public Problem problem() {
        return problem;
    }
}
