package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Side;
import io.github.caro4j.examples.skill.Skill;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The side that the computer plays, and its strength. During an opening, the side can still change. */
public record Computer(Skill skill, Side side) {
    /** The tag under which a record keeps the computer, with a value such as {@code O 7}. */
    public static final String TAG = "Computer";

    /** The choices of an opponent: a second person, or the computer with one of the sides. */
    public static final List<Optional<Side>> SIDES =
            List.of(Optional.empty(), Optional.of(Side.O), Optional.of(Side.X));

    public static final List<Skill> SKILLS =
            IntStream.rangeClosed(1, Skill.MASTER.step()).mapToObj(Skill::new).toList();

    /** Returns the key of the message that names one of the {@link #SIDES}. */
    public static String keyOf(Optional<Side> side) {
        return side.map(some -> "computer." + some).orElse("opponent.person");
    }

    /** Returns empty for any other text, since another program may use the same tag. */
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
