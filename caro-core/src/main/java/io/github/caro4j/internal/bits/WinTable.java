package io.github.caro4j.internal.bits;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A win rule as a lookup table. It says for each side, each length and each pair of ends whether such a run wins, so a
 * user's rule is never called during play. {@code RuleSet.winRule()} always returns such a table, so other packages of
 * the library may cast it to this class.
 */
public class WinTable {
    // What can lie just past the end of a run: an empty cell, an opponent's stone, or the edge or a wall.
    public static final int OPEN = 0;
    public static final int OPPONENT = 1;
    public static final int EDGE = 2;

    /** The rule from which a table is built. The order of the two ends does not matter, so only one order is asked. */
    public interface Rule {
        boolean wins(int side, int length, int one, int other);
    }

    private final boolean[] wins = new boolean[index(1, Layout.MAX_SIDE, EDGE, EDGE) + 1];
    private final int hash;

    /** The length of the shortest winning run, but at most five, because the filters cannot see longer runs. */
    final int shortest;

    /** Whether every run of five or more wins, whatever its ends, and no shorter run does. */
    final boolean anyFive;

    protected WinTable(Rule rule) {
        int least = Lines.REACH + 1;
        for (int side = 0; side < 2; side++) {
            for (int length = 1; length <= Layout.MAX_SIDE; length++) {
                if (ask(rule, side, length)) {
                    least = Math.min(least, length);
                }
            }
        }
        hash = Arrays.hashCode(wins);
        shortest = least;
        // A stream here would make the first search in a new JVM slower, because each lambda must first be linked.
        int run = index(0, 5, OPEN, OPEN);
        while (run < wins.length && wins[run]) {
            run++;
        }
        anyFive = least == 5 && run == wins.length;
    }

    /** Fills in the runs of one length, and returns whether any of them wins. */
    private boolean ask(Rule rule, int side, int length) {
        boolean any = false;
        for (int one = OPEN; one <= EDGE; one++) {
            for (int other = one; other <= EDGE; other++) {
                boolean answer = rule.wins(side, length, one, other);
                wins[index(side, length, one, other)] = answer;
                wins[index(side, length, other, one)] = answer;
                any |= answer;
            }
        }
        return any;
    }

    public static int index(int side, int length, int one, int other) {
        return ((length * 2 + side) * 3 + one) * 3 + other;
    }

    public final boolean wins(int side, int length, int one, int other) {
        return wins[index(side, length, one, other)];
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof WinTable that && Arrays.equals(wins, that.wins);
    }

    @Override
    public final int hashCode() {
        return hash;
    }
}
