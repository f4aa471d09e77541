package io.github.caro4j.engine.internal.pattern;

import io.github.caro4j.RuleSet;
import io.github.caro4j.internal.bits.Runs;
import io.github.caro4j.internal.bits.WinTable;
import java.util.Arrays;

/**
 * A win rule for one side as a table. It is indexed by a run's length and by the marks on the two cells beyond the
 * run's ends.
 */
public final class RunTable {
    static final int LONGEST = 128;

    /** Stands for an end that the caller cannot see. The run may be longer there, and may have any end. */
    static final int UNKNOWN = 4;

    private static final int ENDS = 5;

    /** The length of the shortest run that can win. */
    final int shortest;

    /** Whether a run's ends can decide if it wins, as under Caro. */
    public final boolean endsMatter;

    /** The length of the longest run that can fail to win. */
    private int longestWithoutWin;

    private final boolean[] wins = new boolean[(LONGEST + 2) * ENDS * ENDS];

    RunTable(RuleSet rules, int side) {
        int least = Integer.MAX_VALUE;
        boolean matter = false;
        for (int length = LONGEST; length > 0; length--) {
            for (int one = 0; one < UNKNOWN; one++) {
                for (int other = 0; other < UNKNOWN; other++) {
                    boolean answer = ((WinTable) rules.winRule()).wins(side, length, Runs.end(one), Runs.end(other));
                    least = answer ? length : least;
                    longestWithoutWin = Math.max(longestWithoutWin, answer ? 0 : length);
                    wins[index(length, one, other)] = answer;
                    matter |= answer != wins(length, 0, 0);
                    wins[index(length, one, UNKNOWN)] |= answer || wins(length + 1, one, UNKNOWN);
                    wins[index(length, UNKNOWN, other)] |= answer || wins(length + 1, UNKNOWN, other);
                    wins[index(length, UNKNOWN, UNKNOWN)] |= answer || wins(length + 1, UNKNOWN, UNKNOWN);
                }
            }
        }
        shortest = least;
        endsMatter = matter;
    }

    private static int index(int length, int one, int other) {
        return (length * ENDS + one) * ENDS + other;
    }

    /** Returns whether a run wins. If an end is {@link #UNKNOWN}, it returns whether the run could win. */
    public boolean wins(int length, int one, int other) {
        return wins[index(length, one, other)];
    }

    /** Returns whether every run that is long enough wins, as under freestyle. */
    boolean winsFromShortestOn() {
        return !endsMatter && longestWithoutWin < shortest;
    }

    /** Returns whether only runs of the shortest length win, whatever their ends, as under the standard rule. */
    boolean winsAtShortestOnly() {
        return !endsMatter && !wins(shortest + 1, UNKNOWN, UNKNOWN);
    }

    boolean isLike(RunTable other) {
        return Arrays.equals(wins, other.wins);
    }
}
