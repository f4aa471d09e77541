package io.github.caro4j.engine.internal.pattern;

import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.internal.bits.WinTable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Both sides' shapes for every neighbourhood of a cell in a line. Built once per win rule, immutable and shared. */
public final class Patterns implements WinTable.Derived {
    /** How many cells each way the table sees. */
    final int reach;

    /** By the cells of a line without its centre, two bits each: X's shape, and O's in the high four bits. */
    final byte[] shapes;

    private final RunTable[] runs;
    private final boolean[] exact = new boolean[2];

    Patterns(RuleSet rules) {
        runs = new RunTable[] {new RunTable(rules.winRule(), Side.X), new RunTable(rules.winRule(), Side.O)};
        for (int side = 0; side < 2; side++) {
            int shortest = runs[side].shortest;
            if (shortest < 3 || shortest > 5) {
                throw new IllegalArgumentException("the engine cannot play the rules " + rules
                        + ": it needs a shortest winning run of 3 to 5, but " + PatternBoard.sideOf(side)
                        + (shortest > RunTable.LONGEST ? " has none" : "'s is " + shortest));
            }
            exact[side] = runs[side].winsFromShortestOn() || runs[side].winsAtShortestOnly();
        }
        reach = runs[0].winsFromShortestOn() && runs[1].winsFromShortestOn() ? 4 : 5;
        shapes = new byte[1 << (4 * reach)];
        fill(0);
        fill(1);
    }

    /** Throws if the engine cannot play the rules. */
    public static Patterns of(RuleSet rules) {
        return (Patterns) ((WinTable) rules.winRule()).derive(() -> new Patterns(rules));
    }

    private void fill(int side) {
        ShapeFinder finder = new ShapeFinder(runs[side], reach);
        int size = 1 << (2 * reach);
        int[] lefts = new int[size];
        Arrays.setAll(lefts, cells -> finder.half(cells, side + 1, true));
        // Many neighbourhoods differ only beyond a blocked cell, and share a row.
        Map<Integer, byte[]> rows = new HashMap<>();
        for (int cells = 0; cells < size; cells++) {
            byte[] row = rows.computeIfAbsent(finder.half(cells, side + 1, false), right -> {
                byte[] fresh = new byte[size];
                for (int left = 0; left < size; left++) {
                    fresh[left] = (byte) (finder.shape(lefts[left], right) << (4 * side));
                }
                return fresh;
            });
            merge(row, cells * size);
        }
    }

    private void merge(byte[] row, int start) {
        for (int i = 0; i < row.length; i++) {
            shapes[start + i] |= row[i];
        }
    }

    public RunTable runs(int side) {
        return runs[side];
    }

    /** Whether the side's wins and fours in the table need no check on the board. */
    public boolean isExact(int side) {
        return exact[side];
    }
}
