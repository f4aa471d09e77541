package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Forbids some moves to empty cells. Immutable. Ready restrictions are equal when their names are, and your own when
 * their names and tests are.
 *
 * <p>An opening restriction that no empty cell can meet is waived.
 */
public final class Restriction {
    /** Your own condition on a move. */
    @FunctionalInterface
    public interface Test {
        /**
         * {@return whether the side may not play this cell} It must be pure: the answer depends on the arguments alone,
         * and it may be asked often and from several threads. While it runs, the position ignores all restrictions, so
         * the test may call {@code wouldWin} or {@code isLegal} without calling itself. Do not keep the position.
         *
         * @param position the position before the move
         * @param side who wants to play; not always the side to move
         * @param x the column of an empty cell
         * @param y its row
         */
        boolean forbids(Position position, Side side, int x, int y);
    }

    /** What every restriction comes down to. The cell is empty. */
    interface Judge {
        @Nullable
        Refusal refusal(Grid grid, Side side, int x, int y);
    }

    private record UserJudge(Test test) implements Judge {
        @Override
        public @Nullable Refusal refusal(Grid grid, Side side, int x, int y) {
            return grid.ask(test, side, x, y) ? Refusal.RESTRICTED : null;
        }
    }

    private static final Restriction RENJU_FOULS = new Restriction(Names.RENJU_FOULS, new RenjuFouls());
    private static final Restriction NO_DOUBLE_THREE = new Restriction(Names.NO_DOUBLE_THREE, new DoubleThreeBan());
    private static final Restriction PRO = new Restriction(Names.PRO, new ProRestriction(true, 3));
    private static final Restriction LONG_PRO = new Restriction(Names.LONG_PRO, new ProRestriction(true, 4));

    private final String name;
    final Judge judge;

    private Restriction(String name, Judge judge) {
        this.name = name;
        this.judge = judge;
    }

    /**
     * {@return a restriction of your own} It refuses a move as {@link Refusal#RESTRICTED}.
     *
     * @param name matches {@code [a-z][a-z0-9-]*}; errors and game texts show it
     * @param test says which moves are forbidden
     * @throws IllegalArgumentException if the name is malformed or is that of a preset or a ready restriction
     */
    public static Restriction of(String name, Test test) {
        return new Restriction(Names.check(name), new UserJudge(requireNonNull(test, "test is null")));
    }

    /**
     * {@return {@code renju-fouls}: X may not make an overline, a double four or a double three, unless the move makes
     * exactly five} Two fours can share a line. A three counts only if a move that is itself no foul, and does not make
     * five, turns it into a straight four.
     *
     * <p>That test is recursive. It tries at most 32,768 stones for a cell, on a board of any size. If that is not
     * enough, the query throws {@link IllegalStateException} and does not guess. Only positions that were composed for
     * the purpose are known to need more.
     */
    public static Restriction renjuFouls() {
        return RENJU_FOULS;
    }

    /**
     * {@return {@code 3-3-ban}: neither side may make a double three, unless the move wins or makes exactly five}
     * Threes are counted as in {@link #renjuFouls()}, except that only a double three is a foul: overlines and double
     * fours are legal. It refuses a move as {@link Refusal#DOUBLE_THREE}.
     *
     * @since 1.1
     */
    public static Restriction noDoubleThree() {
        return NO_DOUBLE_THREE;
    }

    /** {@return {@code pro}: the first stone goes on (width / 2, height / 2), and then {@code secondStoneAway(3)}} */
    public static Restriction pro() {
        return PRO;
    }

    /** {@return {@code long-pro}: as {@link #pro()}, with four steps} */
    public static Restriction longPro() {
        return LONG_PRO;
    }

    /**
     * {@return {@code second-stone-away-N}: the first player's second stone keeps its distance from the first}
     *
     * @param steps the least distance, in steps of a chess king
     * @throws IllegalArgumentException if that is less than 1
     */
    public static Restriction secondStoneAway(int steps) {
        if (steps < 1) {
            throw new IllegalArgumentException("the second stone must be at least 1 step away, not " + steps);
        }
        return new Restriction(Names.SECOND_STONE_AWAY + steps, new ProRestriction(false, steps));
    }

    static @Nullable Restriction ready(String name) {
        if (name.matches(Names.SECOND_STONE_AWAY + "[1-9][0-9]{0,9}")) {
            long steps = Long.parseLong(name.substring(Names.SECOND_STONE_AWAY.length()));
            return steps > Integer.MAX_VALUE ? null : secondStoneAway((int) steps);
        }
        return switch (name) {
            case Names.RENJU_FOULS -> RENJU_FOULS;
            case Names.NO_DOUBLE_THREE -> NO_DOUBLE_THREE;
            case Names.PRO -> PRO;
            case Names.LONG_PRO -> LONG_PRO;
            default -> null;
        };
    }

    /** {@return the name} */
    public String name() {
        return name;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Restriction that && name.equals(that.name) && judge.equals(that.judge);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** {@return the name} */
    @Override
    public String toString() {
        return name;
    }
}
