package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.text.Phrases;
import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The window's own texts in one language.
 *
 * @param locale Vietnamese if that was asked for, and English for every other language
 * @param stones whether the sides are called Black and White instead of X and O
 */
public record Messages(Locale locale, boolean stones) {
    public static final Locale VIETNAMESE = Locale.forLanguageTag("vi");

    /** Matches X or O as a word of its own. */
    private static final Pattern SIDE = Pattern.compile("(?<!\\p{L})[XO](?!\\p{L})");

    /** Without this, English would fall back to the system's language, because its file has no suffix. */
    private static final ResourceBundle.Control NO_FALLBACK =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    public Messages {
        locale = locale.getLanguage().equals(VIETNAMESE.getLanguage()) ? VIETNAMESE : Locale.ENGLISH;
    }

    private ResourceBundle bundle() {
        return ResourceBundle.getBundle("io.github.caro4j.examples.desktop.messages", locale, NO_FALLBACK);
    }

    /** Returns the library's sentences in this language, with the same names for the sides. */
    public Phrases phrases() {
        return Phrases.in(locale).withSideNames(nameOf(Side.X), nameOf(Side.O));
    }

    public boolean has(String key) {
        return bundle().containsKey(key);
    }

    /** Fills the values into the text with this key. Sides are given their names, in the text and among the values. */
    public String get(String key, Object... values) {
        String pattern = SIDE.matcher(bundle().getString(key)).replaceAll(side -> nameOf(Side.valueOf(side.group())));
        Stream<Object> named = Arrays.stream(values).map(value -> value instanceof Side side ? nameOf(side) : value);
        return new MessageFormat(pattern, locale).format(named.toArray());
    }

    public String nameOf(Side side) {
        return stones ? bundle().getString("colour." + side) : side.name();
    }

    public String nameOf(Skill skill) {
        return skill.equals(Skill.MASTER) ? get("level.MASTER") : get("level." + skill.level()) + ", " + skill;
    }

    /** A house rule has no translation, so it is shown by its own name. */
    public String nameOf(RuleSet rules) {
        return has("rules." + rules) ? get("rules." + rules) : rules.name();
    }
}
