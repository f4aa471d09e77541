package io.github.caro4j.internal.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The numbers that stand for presets in the Gomocup protocol, and in the files that its referees write. */
public final class RuleCodes {
    public static final List<Integer> ALL = List.of(0, 1, 4, 8, 9);

    private static final List<String> NAMES = List.of("freestyle", "standard", "renju", "caro-overline", "caro-exact");

    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");

    private RuleCodes() {}

    public static Optional<String> name(String code) {
        int index = NUMBER.matcher(code).matches() ? ALL.indexOf(Integer.parseInt(code)) : -1;
        return index < 0 ? Optional.empty() : Optional.of(NAMES.get(index));
    }
}
