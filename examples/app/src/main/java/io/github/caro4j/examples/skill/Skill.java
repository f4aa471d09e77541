package io.github.caro4j.examples.skill;

import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** How strongly a built-in engine plays. The steps 1 to 20 are the engine's strengths, and step 21 is the master. */
public record Skill(int step) {
    public static final Skill MASTER = new Skill(Level.MASTER.strength() + 1);

    /** Returns whether the text is a number or the name of a level. Any other text may be the name of a program. */
    public static boolean isMeantBy(String text) {
        return text.matches("[0-9]+") || level(text).isPresent();
    }

    /** Reads the name of a level, in upper or lower case, or a strength. */
    public static Skill parse(String text) {
        Optional<Level> level = level(text);
        if (level.isPresent()) {
            return level.get() == Level.MASTER ? MASTER : new Skill(level.get().strength());
        }
        if (!text.matches("0?[1-9]|1[0-9]|20")) {
            throw new IllegalArgumentException("'" + text
                    + "' is neither a strength from 1 to 20 nor one of beginner, easy, medium, hard and master");
        }
        return new Skill(Integer.parseInt(text));
    }

    private static Optional<Level> level(String name) {
        return Arrays.stream(Level.values())
                .filter(level -> level.name().equalsIgnoreCase(name))
                .findAny();
    }

    /** Returns the highest level that is not stronger than this skill. If there is none, it returns BEGINNER. */
    public Level level() {
        return equals(MASTER)
                ? Level.MASTER
                : Stream.of(Level.HARD, Level.MEDIUM, Level.EASY)
                        .filter(level -> level.strength() <= step)
                        .findFirst()
                        .orElse(Level.BEGINNER);
    }

    public Engine.Builder builder() {
        return equals(MASTER) ? Engine.builder() : Engine.builder().strength(step);
    }

    @Override
    public String toString() {
        return equals(MASTER) ? Level.MASTER.name() : String.valueOf(step);
    }
}
