package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.Memo;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A win rule's answer for every run. */
@SuppressWarnings("EnumOrdinal") // Side and End are closed, and the index is never stored.
final class WinTable extends Memo implements WinRule {
    private static final List<End> ENDS = List.of(End.values());

    private final boolean[] wins = new boolean[index(Side.O, Layout.MAX_SIDE, End.EDGE, End.EDGE) + 1];
    private final int hash;

    /** The length of the shortest winning run, or five if that is longer. */
    final int shortest;

    // ANDing a star with itself at these distances leaves a bit wherever enough stones stand in a row.
    private final int firstShift;
    private final int secondShift;
    private final int thirdShift;

    WinTable(String name, WinRule rule) {
        int least = Star.REACH + 1;
        for (Side side : Side.values()) {
            for (int length = 1; length <= Layout.MAX_SIDE; length++) {
                if (ask(rule, side, length)) {
                    least = Math.min(least, length);
                }
                checkBlockingNeverHelps(name, side, length);
            }
        }
        hash = Arrays.hashCode(wins);
        shortest = least;
        firstShift = Math.min(shortest - 1, 1);
        secondShift = Math.min(shortest - 1 - firstShift, 2);
        thirdShift = shortest - 1 - firstShift - secondShift;
    }

    /** Fills in the runs of one length, and tells whether any of them wins. */
    private boolean ask(WinRule rule, Side side, int length) {
        boolean any = false;
        for (End one : ENDS) {
            for (End other : ENDS.subList(one.ordinal(), ENDS.size())) {
                boolean answer = rule.wins(Run.of(side, length, one, other));
                wins[index(side, length, one, other)] = answer;
                wins[index(side, length, other, one)] = answer;
                any |= answer;
            }
        }
        return any;
    }

    /** Only the run through the new stone is judged, which is sound only if no stone can make another run win. */
    private void checkBlockingNeverHelps(String name, Side side, int length) {
        for (End other : ENDS) {
            if (wins(side, length, End.OPPONENT, other) && !wins(side, length, End.OPEN, other)) {
                throw new IllegalArgumentException("under the rule " + name
                        + " an opponent's stone could turn a run into a win: "
                        + Run.of(side, length, End.OPPONENT, other) + " wins, but "
                        + Run.of(side, length, End.OPEN, other) + " does not");
            }
        }
    }

    static int index(Side side, int length, End one, End other) {
        return ((length * 2 + side.ordinal()) * 3 + one.ordinal()) * 3 + other.ordinal();
    }

    /** A bit in each line of the {@link Star} that may hold a run long enough to win. */
    long longRuns(long star) {
        long runs = star & (star >>> firstShift);
        runs &= runs >>> secondShift;
        return runs & (runs >>> thirdShift);
    }

    boolean wins(Side side, int length, End one, End other) {
        return wins[index(side, length, one, other)];
    }

    @Override
    public boolean wins(Run run) {
        int open = requireNonNull(run, "run is null").ends(End.OPEN);
        int edges = run.ends(End.EDGE);
        End one = open > 0 ? End.OPEN : edges == 2 ? End.EDGE : End.OPPONENT;
        End other = edges > 0 ? End.EDGE : open == 2 ? End.OPEN : End.OPPONENT;
        return wins(run.side(), run.length(), one, other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WinTable that && Arrays.equals(wins, that.wins);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
