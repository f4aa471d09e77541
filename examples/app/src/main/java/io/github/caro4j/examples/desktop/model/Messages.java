package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.examples.skill.Skill;
import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.UIManager;

/**
 * The window's own texts in one language.
 *
 * @param locale Vietnamese if that was asked for, and English for every other language
 * @param stones whether the sides are called Black and White instead of X and O
 */
public record Messages(Locale locale, boolean stones) {
    public static final Locale VIETNAMESE = Locale.forLanguageTag("vi");
    private static final String SWING_PREFIX = "swing.";

    /** Matches X or O as a word of its own. */
    private static final Pattern SIDE = Pattern.compile("(?<!\\p{L})[XO](?!\\p{L})");

    public Messages {
        locale = locale.getLanguage().equals(VIETNAMESE.getLanguage()) ? VIETNAMESE : Locale.ENGLISH;
    }

    private static ResourceBundle bundle(Locale locale) {
        return ResourceBundle.getBundle(
                "io.github.caro4j.examples.desktop.messages",
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    public boolean has(String key) {
        return bundle(locale).containsKey(key);
    }

    /** Fills the values into the text with this key. Sides are given their names, in the text and among the values. */
    public String get(String key, Object... values) {
        String pattern =
                SIDE.matcher(bundle(locale).getString(key)).replaceAll(side -> nameOf(Side.valueOf(side.group())));
        Stream<Object> named = Arrays.stream(values).map(value -> value instanceof Side side ? nameOf(side) : value);
        return new MessageFormat(pattern, locale).format(named.toArray());
    }

    public String nameOf(Side side) {
        return stones ? bundle(locale).getString("colour." + side) : side.name();
    }

    public String nameOf(Skill skill) {
        return skill.equals(Skill.MASTER) ? get("level.MASTER") : get("level." + skill.level()) + ", " + skill;
    }

    public String nameOf(RuleSet rules) {
        return has("rules." + rules) ? get("rules." + rules) : rules.name();
    }

    /** Gives Swing's own dialogs their texts, because the JDK has no Vietnamese translation. */
    public void installInSwing() {
        JComponent.setDefaultLocale(locale);
        for (String key : bundle(VIETNAMESE).keySet()) {
            if (key.startsWith(SWING_PREFIX)) {
                UIManager.put(
                        key.substring(SWING_PREFIX.length()),
                        has(key) ? bundle(locale).getString(key) : null);
            }
        }
    }
}
