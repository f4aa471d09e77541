package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.examples.skill.Skill;
import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import javax.swing.JComponent;
import javax.swing.UIManager;

/** The window's words in one language: Vietnamese if the locale asks for it, and otherwise English. */
public final class Messages {
    public static final Locale VIETNAMESE = Locale.forLanguageTag("vi");
    private static final String FOR_SWING = "swing.";

    private static final Pattern SIDE = Pattern.compile("(?<!\\p{L})[XO](?!\\p{L})");

    public final Locale locale;
    private final ResourceBundle bundle;
    private final boolean stones;

    /** @param stones whether the sides are black and white, and not X and O */
    public Messages(Locale wanted, boolean stones) {
        this.stones = stones;
        locale = wanted.getLanguage().equals(VIETNAMESE.getLanguage()) ? VIETNAMESE : Locale.ENGLISH;
        bundle = bundle(locale);
    }

    private static ResourceBundle bundle(Locale locale) {
        return ResourceBundle.getBundle(
                "io.github.caro4j.examples.desktop.messages",
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    public boolean has(String key) {
        return bundle.containsKey(key);
    }

    public String get(String key, Object... values) {
        String pattern = SIDE.matcher(bundle.getString(key)).replaceAll(side -> nameOf(Side.valueOf(side.group())));
        return new MessageFormat(pattern, locale)
                .format(Arrays.stream(values)
                        .map(value -> value instanceof Side side ? nameOf(side) : value)
                        .toArray());
    }

    public String nameOf(Side side) {
        return stones ? bundle.getString("colour." + side) : side.name();
    }

    public String nameOf(Skill skill) {
        return skill.equals(Skill.MASTER) ? get("level.MASTER") : get("level." + skill.level()) + ", " + skill;
    }

    public String nameOf(RuleSet rules) {
        return has("rules." + rules) ? get("rules." + rules) : rules.name();
    }

    /** The JDK's own dialogs speak no Vietnamese, so the bundle lends them their words. */
    public void installInSwing() {
        JComponent.setDefaultLocale(locale);
        for (String key : bundle(VIETNAMESE).keySet()) {
            if (key.startsWith(FOR_SWING)) {
                UIManager.put(
                        key.substring(FOR_SWING.length()), bundle.containsKey(key) ? bundle.getString(key) : null);
            }
        }
    }
}
