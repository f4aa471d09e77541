package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.bits.Layout;
import io.github.caro4j.internal.bits.WinTable;
import java.util.List;

/** A win rule that has been asked about every run, and answers from its table. */
@SuppressWarnings("EnumOrdinal") // Side and End are closed, and the table's numbers follow them.
final class TabledRule extends WinTable implements WinRule {
    static final List<End> ENDS = List.of(End.values());

    TabledRule(String name, WinRule rule) {
        super((side, length, one, other) -> rule.wins(run(side, length, one, other)));
        for (int side = 0; side < 2; side++) {
            for (int length = 1; length <= Layout.MAX_SIDE; length++) {
                checkBlockingNeverHelps(name, side, length);
            }
        }
    }

    private static Run run(int side, int length, int one, int other) {
        return Run.of(Side.of(side), length, ENDS.get(one), ENDS.get(other));
    }

    /** Only the run through the new stone is judged, which is sound only if no stone can make another run win. */
    private void checkBlockingNeverHelps(String name, int side, int length) {
        for (int other = OPEN; other <= EDGE; other++) {
            if (wins(side, length, OPPONENT, other) && !wins(side, length, OPEN, other)) {
                throw new IllegalArgumentException("under the rule " + name
                        + " an opponent's stone could turn a run into a win: " + run(side, length, OPPONENT, other)
                        + " wins, but " + run(side, length, OPEN, other) + " does not");
            }
        }
    }

    @Override
    public boolean wins(Run run) {
        return wins(
                requireNonNull(run, "run is null").side().index(),
                run.length(),
                run.first.ordinal(),
                run.second.ordinal());
    }
}
