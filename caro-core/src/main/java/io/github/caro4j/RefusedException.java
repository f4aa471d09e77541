package io.github.caro4j;

import static java.util.Objects.requireNonNull;

/**
 * Thrown when a player tries something that is not allowed. The message is in English. A server can send the
 * {@link #refusal()} to its client instead, and the client can translate that.
 *
 * @since 2.0
 */
public class RefusedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The reason for the refusal. */
    private final Refusal refusal;

    /**
     * Creates the exception.
     *
     * @param refusal the reason, as a constant
     * @param message the reason in English, with the details
     */
    public RefusedException(Refusal refusal, String message) {
        super(message);
        this.refusal = requireNonNull(refusal, "refusal is null");
    }

    /** {@return the reason for the refusal} */
    public Refusal refusal() {
        return refusal;
    }
}
