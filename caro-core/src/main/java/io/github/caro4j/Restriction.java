package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule that forbids some moves to empty cells, such as the fouls of Renju. Add one to a rule set with
 * {@link RuleSet#with}. Use a ready restriction from this class, or write your own with {@link #of}.
 *
 * <p>Restrictions are immutable. Two ready restrictions are equal when their names are equal. Two restrictions of your
 * own are equal when their names and their tests are equal.
 *
 * <p>The opening restrictions, such as {@link #pro()}, are waived when no empty cell can meet them.
 */
public final class Restriction {
    /** The test behind a restriction of your own. */
    @FunctionalInterface
    public interface Test {
        /**
         * {@return whether the side is forbidden to play this cell} The answer must depend on the arguments alone. The
         * test may be called often, and from several threads.
         *
         * <p>The position ignores all restrictions while the test runs. So the test can call {@code wouldWin} or
         * {@code isLegal} without calling itself. Do not keep the position after the test returns.
         *
         * @param position the position before the move
         * @param side the side that wants to play, which is not always the side to move
         * @param x the column of an empty cell
         * @param y the row of that cell
         */
        boolean forbids(Position position, Side side, int x, int y);
    }

    /** The code behind a restriction, whether it is a ready one or a user's. */
    interface Judge {
        /** Returns why the side may not play this empty cell, or null if it may. */
        @Nullable
        Refusal refusal(Grid grid, Side side, int x, int y);
    }

    private record UserJudge(Test test) implements Judge {
        @Override
        public @Nullable Refusal refusal(Grid grid, Side side, int x, int y) {
            return grid.runUserTest(test, side, x, y) ? Refusal.RESTRICTED : null;
        }
    }

    // Game texts store the names of the ready restrictions, so these names must never change.
    private static final String SECOND_STONE_AWAY = "second-stone-away-";
    private static final Restriction RENJU_FOULS = new Restriction("renju-fouls", FoulRestriction.RENJU);
    private static final Restriction PRO = new Restriction("pro", new ProRestriction(true, 3));
    private static final Restriction LONG_PRO = new Restriction("long-pro", new ProRestriction(true, 4));

    /**
     * This name was added after the first release. It starts with a digit, which a user's name cannot, so it clashes
     * with no name in a stored game.
     */
    private static final Restriction NO_DOUBLE_THREE = new Restriction("3-3-ban", FoulRestriction.DOUBLE_THREE);

    /** These are the ready restrictions whose names hold no number of steps. */
    private static final List<Restriction> FIXED = List.of(RENJU_FOULS, NO_DOUBLE_THREE, PRO, LONG_PRO);

    /** This list names the ready restrictions in an error message. */
    static final List<Object> READY = List.of(RENJU_FOULS, NO_DOUBLE_THREE, PRO, LONG_PRO, SECOND_STONE_AWAY + "N");

    private final String name;
    final Judge judge;

    private Restriction(String name, Judge judge) {
        this.name = name;
        this.judge = judge;
    }

    /**
     * {@return a restriction of your own} A move that it forbids is refused with {@link Refusal#RESTRICTED}.
     *
     * @param name a name that matches {@code [a-z][a-z0-9-]*}; it appears in error messages and in a game's text
     * @param test says which moves are forbidden
     * @throws IllegalArgumentException if the name is malformed or is that of a preset or a ready restriction
     */
    public static Restriction of(String name, Test test) {
        return new Restriction(Names.check(name), new UserJudge(requireNonNull(test, "test is null")));
    }

    /**
     * {@return the restriction {@code renju-fouls}} X may not make an overline, a double four or a double three, unless
     * the same move makes exactly five. The two fours may lie in the same line. A three counts only if X can turn it
     * into a straight four with a move that is not a foul itself and does not make five.
     *
     * <p>The test for threes is therefore recursive. It tries at most 32,768 stones for one cell, on a board of any
     * size. If that is not enough, the query throws {@link IllegalStateException} instead of guessing. The only known
     * positions that need more were composed for that purpose.
     */
    public static Restriction renjuFouls() {
        return RENJU_FOULS;
    }

    /**
     * {@return the restriction {@code 3-3-ban}} Neither side may make a double three, unless the same move wins or
     * makes exactly five. Threes are counted as in {@link #renjuFouls()}, except that overlines and double fours are
     * legal. A forbidden move is refused with {@link Refusal#DOUBLE_THREE}.
     *
     * @since 1.1
     */
    public static Restriction noDoubleThree() {
        return NO_DOUBLE_THREE;
    }

    /**
     * {@return the opening restriction {@code pro}} The first stone must go on the centre, (width / 2, height / 2). The
     * same player's second stone must be at least three steps from it, as in {@link #secondStoneAway}.
     */
    public static Restriction pro() {
        return PRO;
    }

    /**
     * {@return the opening restriction {@code long-pro}} It is like {@link #pro()}, with four steps instead of three.
     */
    public static Restriction longPro() {
        return LONG_PRO;
    }

    /**
     * {@return the opening restriction {@code second-stone-away-N}} The first player's second stone must be at least N
     * steps away from their first stone.
     *
     * @param steps the least distance, in steps of a chess king
     * @throws IllegalArgumentException if {@code steps} is less than 1
     */
    public static Restriction secondStoneAway(int steps) {
        if (steps < 1) {
            throw new IllegalArgumentException("the second stone must be at least 1 step away, not " + steps);
        }
        return new Restriction(SECOND_STONE_AWAY + steps, new ProRestriction(false, steps));
    }

    /** Returns the ready restriction with this name, or null if there is none. */
    static @Nullable Restriction ready(String name) {
        if (name.matches(SECOND_STONE_AWAY + "[1-9][0-9]{0,9}")) {
            long steps = Long.parseLong(name.substring(SECOND_STONE_AWAY.length()));
            return steps > Integer.MAX_VALUE ? null : secondStoneAway((int) steps);
        }
        return FIXED.stream()
                .filter(ready -> ready.name.equals(name))
                .findFirst()
                .orElse(null);
    }

    /** {@return the name} */
    public String name() {
        return name;
    }

    @Override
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
