package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Side;
import io.github.caro4j.examples.skill.Skill;
import java.util.Optional;

/** The side that the computer plays, and how well. During an opening it is the colour that it holds for now. */
public record Computer(Skill skill, Side side) {
    /** A record keeps it under this tag, as {@link #toString} gives it. */
    public static final String TAG = "Computer";

    static Optional<Computer> parse(String text) {
        String[] words = text.split(" ", 2);
        try {
            return Optional.of(new Computer(Skill.parse(words[words.length - 1]), Side.valueOf(words[0])));
        } catch (IllegalArgumentException somethingElse) {
            return Optional.empty();
        }
    }

    @Override
    public String toString() {
        return side + " " + skill;
    }
}
