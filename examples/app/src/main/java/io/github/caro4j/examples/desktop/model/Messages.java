package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.RuleSet;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;
import javax.swing.JComponent;
import javax.swing.UIManager;

/** The window's words in one language: Vietnamese if the locale asks for it, and otherwise English. */
public final class Messages {
    public static final Locale VIETNAMESE = Locale.forLanguageTag("vi");
    private static final String FOR_SWING = "swing.";

    public final Locale locale;
    private final ResourceBundle bundle;

    public Messages(Locale wanted) {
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
        return new MessageFormat(bundle.getString(key), locale).format(values);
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
