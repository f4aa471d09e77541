package io.github.caro4j;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The immutable list of a rule set's restrictions, in the order in which they were added. */
final class Restrictions extends AbstractList<Restriction> implements RandomAccess {
    private final Restriction[] all;

    Restrictions(List<Restriction> restrictions) {
        all = restrictions.toArray(new Restriction[0]);
    }

    /**
     * Returns why the side may not play the empty cell, or null if it may. If several restrictions refuse the move, the
     * reason that {@link Refusal} declares first is given, so the order of the restrictions does not matter.
     */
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

    /** A player may not pass in order to avoid an opening restriction. */
    boolean allowPass(Grid grid) {
        return !grid.isRestricted()
                || stream()
                        .noneMatch(restriction ->
                                restriction.judge instanceof ProRestriction pro && pro.appliesToNextStone(grid));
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
