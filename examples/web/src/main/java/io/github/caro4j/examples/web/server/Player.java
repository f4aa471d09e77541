package io.github.caro4j.examples.web.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.HexFormat;

/**
 * A person who sits in a seat.
 *
 * @param key the hash of the player's secret token. Only the hash is stored, so someone who reads the database cannot
 *     move for the player.
 * @param name the name that other visitors see
 */
record Player(String key, String name) {
    private static final int LONGEST_NAME = 24;

    static Player of(String key, String typed) {
        // Some keyboards send a letter and its accents as separate characters. NFC joins them into one.
        String name = Normalizer.normalize(typed, Normalizer.Form.NFC).strip();
        if (name.isEmpty()
                || name.codePoints().count() > LONGEST_NAME
                || name.chars().anyMatch(Character::isISOControl)) {
            throw new Refused("BAD_NAME", "a name is one line of 1 to " + LONGEST_NAME + " characters");
        }
        return new Player(key, name);
    }

    /**
     * Returns the key for a token. The page creates the token and saves it before it asks for a seat, so the player
     * keeps the seat even if the reply is lost.
     */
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
