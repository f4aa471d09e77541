package io.github.caro4j;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The restrictions of a rule set, in the order in which they were added. Immutable. */
final class Restrictions extends AbstractList<Restriction> implements RandomAccess {
    private final Restriction[] all;

    Restrictions(List<Restriction> restrictions) {
        all = restrictions.toArray(new Restriction[0]);
    }

    /** The first constant among the answers. The cell is empty. */
    @Nullable
    Refusal refusal(Grid grid, Side side, int x, int y) {
        Refusal first = null;
        for (Restriction restriction : all) {
            Refusal refusal = restriction.judge.refusal(grid, side, x, y);
            if (refusal != null && (first == null || refusal.compareTo(first) < 0)) {
                first = refusal;
            }
        }
        return first;
    }

    boolean allowPass(Grid grid) {
        return !grid.isRestricted()
                || stream()
                        .noneMatch(restriction ->
                                restriction.judge instanceof ProRestriction pro && pro.tiesDownNextStone(grid));
    }

    @Override
    public Restriction get(int index) {
        return all[index];
    }

    @Override
    public int size() {
        return all.length;
    }
}
