package io.github.caro4j.examples.web.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * Someone in a seat.
 *
 * @param key the hash of a secret token, so that not even the database can move for a player
 */
record Player(String key, String name) {
    private static final int LONGEST_NAME = 24;

    static Player of(String key, String name) {
        if (name.isBlank() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw new Refused("BAD_NAME", "a name is one line of 1 to " + LONGEST_NAME + " characters");
        }
        return new Player(key, name.strip());
    }

    /** The page makes the token and keeps it before it asks for a seat, so a lost reply cannot lose the seat. */
    static String keyOf(String token) {
        if (!token.matches("[0-9a-f]{32}")) {
            throw new IllegalArgumentException("a token is 32 random hexadecimal digits");
        }
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }
}
