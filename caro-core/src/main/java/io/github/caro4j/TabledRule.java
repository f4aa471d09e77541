package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.bits.Layout;
import io.github.caro4j.internal.bits.WinTable;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** A win rule that has been asked about every run, and answers from its table. */
@SuppressWarnings("EnumOrdinal") // Side and End are closed, and the table's numbers follow them.
final class TabledRule extends WinTable implements WinRule {
    static final List<End> ENDS = List.of(End.values());

    private static final Map<TabledRule, WeakReference<TabledRule>> IN_USE = new WeakHashMap<>();

    /** Equal rules get the same instance, so that a server may build one for each room. */
    static TabledRule of(String name, WinRule rule) {
        TabledRule made = new TabledRule(name, rule);
        synchronized (IN_USE) {
            WeakReference<TabledRule> entry = IN_USE.get(made);
            TabledRule known = entry == null ? null : entry.get();
            if (known != null) {
                return known;
            }
            IN_USE.put(made, new WeakReference<>(made));
            return made;
        }
    }

    private TabledRule(String name, WinRule rule) {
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
