package io.github.caro4j.engine;

import io.github.caro4j.Cell;
import io.github.caro4j.Side;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One line of stones that is on the board now, and that the opponent has to answer. A threat is an immutable value. Get
 * the threats of a position from {@link Threats#standing}, and those of a move from an {@link Explanation}.
 *
 * <p>The kinds are named after five in a row, but they follow the rules of the game. Where four in a row win, a
 * {@code FOUR} has three stones.
 *
 * @since 3.0
 */
public final class Threat {
    /** How near a threat is to winning. The constants are in order from the least urgent to the most urgent. */
    public enum Kind {
        /**
         * A line that is not yet a four, and that one more legal stone turns into an open four. Players call it an open
         * three. A stone that would win at once in another line does not count.
         */
        THREE,
        /** A line in which one more legal stone wins, and which one reply can stop. */
        FOUR,
        /**
         * A four that no single reply stops, such as {@code . X X X X .} or {@code X . X X X . X}. A four that one
         * stone would stop is not open, even if the rules forbid that cell to the defender.
         */
        OPEN_FOUR
    }

    /** These fields decide equality. They are in a private record, which supplies equals. */
    private record Fields(Side side, Kind kind, List<Cell> stones, List<Cell> gains) {}

    private final Fields fields;

    /** Stands for the direction of the line, as {@link TrialBoard#step} gives it. */
    private final int step;

    Threat(Side side, Kind kind, int step, List<Cell> stones, List<Cell> gains) {
        fields = new Fields(side, kind, stones, gains);
        this.step = step;
    }

    /** {@return the side that threatens} */
    public Side side() {
        return fields.side;
    }

    /** {@return how near the threat is to winning} */
    public Kind kind() {
        return fields.kind;
    }

    /**
     * {@return the side's stones that would be part of the winning run} They are in order from the top end of the line,
     * or from the left end of a row. The list is never empty.
     *
     * <p>A stone that merely lies on the same line is left out, and so is a stone that a three does not need. For
     * example, the three in {@code . . X X X . . X} has three stones.
     */
    public List<Cell> stones() {
        return fields.stones;
    }

    /**
     * {@return the empty cells on which the side carries out the threat} For a four, these cells win. For a three, they
     * make an open four. They are in the same order as the stones, and the list is never empty.
     */
    public List<Cell> gains() {
        return fields.gains;
    }

    boolean isFour() {
        return kind() != Kind.THREE;
    }

    /** Returns whether a threat in a later position is what remains of this threat, and is still as urgent. */
    boolean survivesAs(Threat later) {
        return step == later.step && (later.isFour() || !isFour()) && !Collections.disjoint(stones(), later.stones());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Threat that && fields.equals(that.fields);
    }

    @Override
    public int hashCode() {
        return Objects.hash(stones(), gains());
    }

    /** {@return a description for programmers} The wording may change. */
    @Override
    public String toString() {
        return kind() + " of " + side() + " on " + stones() + ", gains " + gains();
    }
}
