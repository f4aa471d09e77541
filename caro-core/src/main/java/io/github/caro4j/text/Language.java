package io.github.caro4j.text;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.text.Resources;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The texts of one language, read from a file in the jar. The file {@code phrases/en.txt} describes the format.
 * {@code ResourceBundle} and {@code MessageFormat} are not used, because they would add their locale data to a program
 * that is compiled for a browser.
 */
final class Language {
    static final Language ENGLISH = new Language("en");
    static final Language VIETNAMESE = new Language("vi");

    final Map<String, String> texts = new HashMap<>();

    private Language(String code) {
        for (String line : Resources.text("phrases/" + code + ".txt").split("\n", -1)) {
            int sign = line.startsWith("#") ? -1 : line.indexOf(" =");
            for (String key : sign < 0 ? new String[0] : line.substring(0, sign).split(" ", -1)) {
                texts.put(key, line.substring(sign + 2).trim());
            }
        }
    }

    boolean has(String key) {
        return texts.containsKey(key);
    }

    /** Returns the key's text with the values filled in. A value is never searched for placeholders itself. */
    String say(String key, Object... values) {
        String text = requireNonNull(texts.get(key), key);
        StringBuilder filled = new StringBuilder();
        int done = 0;
        for (int open = text.indexOf('{'); open >= 0; open = text.indexOf('{', done)) {
            filled.append(text, done, open).append(values[text.charAt(open + 1) - '0']);
            done = open + "{0}".length();
        }
        return filled + text.substring(done);
    }

    /** Returns a list such as "a, b and c". The key names the text that joins the last item to the others. */
    String list(String key, List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : say(key, String.join(", ", items.subList(0, last)), items.get(last));
    }
}
