package io.github.caro4j;

import static java.util.Objects.requireNonNull;

/**
 * Something that a player may not do. A server answers with the {@link #refusal()}, which its client can translate.
 *
 * @since 2.0
 */
public class RefusedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Why it was refused. */
    private final Refusal refusal;

    /**
     * Makes the exception.
     *
     * @param refusal why
     * @param message the same in English, with the details
     */
    public RefusedException(Refusal refusal, String message) {
        super(message);
        this.refusal = requireNonNull(refusal, "refusal is null");
    }

    /** {@return why it was refused} */
    public Refusal refusal() {
        return refusal;
    }
}
