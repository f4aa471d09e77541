package io.github.caro4j.examples.skill;

import static java.util.stream.Collectors.toMap;

import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** How strongly a built-in engine plays. The steps 1 to 20 are the engine's strengths, and step 21 is the master. */
public record Skill(int step) {
    public static final Skill MASTER = new Skill(Level.MASTER.strength() + 1);

    private static final Map<String, Skill> LEVELS = Stream.of(Level.values()).collect(toMap(Level::name, Skill::of));

    private static Skill of(Level level) {
        return level == Level.MASTER ? MASTER : new Skill(level.strength());
    }

    /** Returns whether the text is a number or the name of a level. Any other text may be the name of a program. */
    public static boolean isMeantBy(String text) {
        return text.matches("[0-9]+") || LEVELS.containsKey(text.toUpperCase(Locale.ROOT));
    }

    /** Reads the name of a level, in upper or lower case, or a strength. */
    public static Skill parse(String text) {
        Skill skill = text.matches("0?[1-9]|1[0-9]|20")
                ? new Skill(Integer.parseInt(text))
                : LEVELS.get(text.toUpperCase(Locale.ROOT));
        if (skill == null) {
            throw new IllegalArgumentException("'" + text
                    + "' is neither a strength from 1 to 20 nor one of beginner, easy, medium, hard and master");
        }
        return skill;
    }

    /** Returns the highest level that is not stronger than this skill. If there is none, it returns BEGINNER. */
    public Level level() {
        return Stream.of(Level.values())
                .filter(level -> of(level).step <= step)
                .reduce(Level.BEGINNER, (lower, higher) -> higher);
    }

    public Engine.Builder builder() {
        return equals(MASTER) ? Engine.builder() : Engine.builder().strength(step);
    }

    @Override
    public String toString() {
        return equals(MASTER) ? Level.MASTER.name() : String.valueOf(step);
    }
}
