package io.github.caro4j.internal.text;

import java.io.NotSerializableException;
import java.util.function.Consumer;

/** Checks the text that Java serialization writes in place of a value. */
public final class StoredText {
    private StoredText() {}

    /**
     * Returns the text, after making sure that the parser reads it. Deserialization has no resolver, so it cannot read
     * a restriction that is the user's code. It also refuses a text that is over a size limit. Failing now is better
     * than failing when the bytes are the only copy of the value.
     */
    public static String readable(String text, Consumer<String> parser) throws NotSerializableException {
        try {
            parser.accept(text);
            return text;
        } catch (IllegalArgumentException e) {
            throw new NotSerializableException(
                    "this value could not be read back, so store its text yourself: " + e.getMessage());
        }
    }
}
