package io.github.caro4j;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.caro4j.internal.bits.Layout;
import io.github.caro4j.internal.bits.WinTable;
import io.github.caro4j.internal.text.Text;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * A win rule that answers from a table. The table is filled once, by calling the original rule for every possible run.
 */
@SuppressWarnings("EnumOrdinal") // End never gains constants, and WinTable numbers the ends in the same order.
final class TabledRule extends WinTable implements WinRule {
    static final List<End> ENDS = List.of(End.values());

    /**
     * The tables that are in use. Keys and values are weak, so a table that no rule set uses can be garbage collected.
     */
    private static final Map<TabledRule, WeakReference<TabledRule>> IN_USE = new WeakHashMap<>();

    /**
     * Returns the table for a rule. Equal tables share one instance, because the engine caches large pattern tables for
     * each instance. A server can therefore create the same rule for every room at little cost.
     */
    static TabledRule of(String name, WinRule rule) {
        TabledRule made = new TabledRule(name, rule);
        synchronized (IN_USE) {
            WeakReference<TabledRule> known = IN_USE.putIfAbsent(made, new WeakReference<>(made));
            return known == null ? made : requireNonNullElse(known.get(), made);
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

    /**
     * After a move, the boards look only at the runs through the new stone. That would miss a win if the new stone
     * could make an opponent's run win by blocking it, so such a rule is refused.
     */
    private void checkBlockingNeverHelps(String name, int side, int length) {
        for (int other = OPEN; other <= EDGE; other++) {
            if (wins(side, length, OPPONENT, other) && !wins(side, length, OPEN, other)) {
                throw new IllegalArgumentException("under the rule " + Text.quote(name)
                        + " an opponent's stone could turn a run into a win: " + run(side, length, OPPONENT, other)
                        + " wins, but " + run(side, length, OPEN, other) + " does not");
            }
        }
    }

    @Override
    public boolean wins(Run run) {
        requireNonNull(run, "run is null");
        return wins(run.side().index(), run.length(), run.first.ordinal(), run.second.ordinal());
    }
}
