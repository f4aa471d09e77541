package io.github.caro4j.examples.web.server;

import io.github.caro4j.RefusedException;
import java.util.Map;

/**
 * A request that the server refuses. The page turns the code into a sentence in the player's language, as it does with
 * the library's refusals.
 */
final class Refused extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    final String code;

    Refused(String code, String reason) {
        super(reason);
        this.code = code;
    }

    static Map<String, String> asReply(IllegalArgumentException e) {
        String code = e instanceof Refused ours
                ? ours.code
                : e instanceof RefusedException illegal ? illegal.refusal().name() : "BAD_REQUEST";
        return Map.of("refusal", code, "reason", String.valueOf(e.getMessage()));
    }
}
