package io.github.caro4j.engine.internal.pattern;

import static io.github.caro4j.engine.internal.pattern.PatternBoard.EMPTY;

import io.github.caro4j.RuleSet;
import io.github.caro4j.WinRule;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * The table that gives both sides' {@link Shape}s for an empty cell, from the marks near the cell in one line. It is
 * built once for each win rule. It is thread-safe, and all boards share it.
 */
public final class Patterns {
    private static final int MOST_EMPTY_GRIDS = 4;

    /** A row is filled in slices of this size, because a new JVM compiles a method sooner than it compiles a loop. */
    private static final int SLICE = 16;

    /** A table takes up to 1 MiB, so equal rules share one table. It is dropped when the rule is no longer in use. */
    private static final Map<WinRule, Patterns> BUILT = new WeakHashMap<>();

    /**
     * The number of cells that the table sees on each side of the empty cell. Rules about overlines or ends need five,
     * and the others four.
     */
    final int reach;

    /**
     * The index holds the marks around the empty cell, two bits each. An entry holds X's shape in its low four bits,
     * and O's in its high four.
     */
    final byte[] shapes;

    /** The empty grids of a few sizes. One takes up to 700 KB, so they are all dropped when there are too many. */
    private final Map<Integer, ShapeGrid> emptyGrids = new HashMap<>();

    private final RunTable[] runs;
    private final boolean[] exact = new boolean[2];

    Patterns(RuleSet rules) {
        runs = new RunTable[] {new RunTable(rules, 0), new RunTable(rules, 1)};
        for (int side = 0; side < 2; side++) {
            int shortest = runs[side].shortest;
            if (!isPlayable(runs[side])) {
                throw new IllegalArgumentException("the engine cannot play the rules " + rules
                        + ": it needs a shortest winning run of 3 to 5, but " + PatternBoard.sideOf(side)
                        + (shortest > RunTable.LONGEST ? " has none" : "'s is " + shortest));
            }
            exact[side] = runs[side].winsFromShortestOn() || runs[side].winsAtShortestOnly();
        }
        reach = runs[0].winsFromShortestOn() && runs[1].winsFromShortestOn() ? 4 : 5;
        shapes = new byte[1 << (4 * reach)];
        fill();
    }

    /** Returns the table for the rules, or throws {@link IllegalArgumentException} if the engine cannot play them. */
    public static synchronized Patterns of(RuleSet rules) {
        // The first call of a lambda takes a new JVM about a millisecond, so this class does without them.
        Patterns known = BUILT.get(rules.winRule());
        Patterns patterns = known != null ? known : new Patterns(rules);
        BUILT.putIfAbsent(rules.winRule(), patterns);
        return patterns;
    }

    public static boolean canPlay(RuleSet rules) {
        return isPlayable(new RunTable(rules, 0)) && isPlayable(new RunTable(rules, 1));
    }

    private static boolean isPlayable(RunTable runs) {
        return runs.shortest >= 3 && runs.shortest <= 5;
    }

    /**
     * Fills the table, with one row for each content of the cells on the right. Cells behind a blocked cell make no
     * difference, so many rows are equal. Only the first of those is computed, and the others are copied.
     */
    private void fill() {
        ShapeFinder ofX = new ShapeFinder(runs[0], reach);
        ShapeFinder ofO = runs[1].isLike(runs[0]) ? ofX : new ShapeFinder(runs[1], reach);
        int size = 1 << (2 * reach);
        int[] leftsOfX = new int[size];
        int[] leftsOfO = new int[size];
        for (int left = 0; left < size; left++) {
            leftsOfX[left] = ofX.half(left, 1, true);
            leftsOfO[left] = ofO.half(left, 2, true);
        }
        Map<Integer, Integer> firstRows = new HashMap<>();
        for (int right = 0; right < size; right++) {
            int rightOfX = ofX.half(right, 1, false);
            int rightOfO = ofO.half(right, 2, false);
            Integer twin = firstRows.putIfAbsent(rightOfX << 16 | rightOfO, right);
            if (twin != null) {
                System.arraycopy(shapes, twin * size, shapes, right * size, size);
            } else {
                byte[] rowOfX = ofX.shapesByLeft(rightOfX);
                byte[] rowOfO = ofO.shapesByLeft(rightOfO);
                for (int left = 0; left < size; left += SLICE) {
                    fillSlice(right * size, left, leftsOfX, rowOfX, leftsOfO, rowOfO);
                }
            }
        }
    }

    private void fillSlice(int start, int from, int[] leftsOfX, byte[] ofX, int[] leftsOfO, byte[] ofO) {
        for (int left = from; left < from + SLICE; left++) {
            shapes[start + left] = (byte) (ofX[leftsOfX[left]] | ofO[leftsOfO[left]] << 4);
        }
    }

    synchronized ShapeGrid emptyGrid(int width, int height) {
        int size = width << 8 | height;
        ShapeGrid grid = emptyGrids.get(size);
        if (grid == null) {
            if (emptyGrids.size() == MOST_EMPTY_GRIDS) {
                emptyGrids.clear();
            }
            grid = new ShapeGrid(this, width, height);
            emptyGrids.put(size, grid);
        }
        return grid;
    }

    /** Returns whether a side can win with fewer than five stones, as when an open four wins. */
    public boolean hasShortWins() {
        return Math.min(runs[0].shortest, runs[1].shortest) < 5;
    }

    /** Returns whether each side wins with a five that has two open ends, and with no shorter run. */
    public boolean isAboutFives() {
        return !hasShortWins() && runs[0].wins(5, EMPTY, EMPTY) && runs[1].wins(5, EMPTY, EMPTY);
    }

    public RunTable runs(int side) {
        return runs[side];
    }

    /** Returns a table entry for the marks of four cells on each side. Any cell further away is taken to be empty. */
    public int shapesAmid(int eightCells) {
        return shapes[eightCells << (2 * (reach - 4))] & 0xFF;
    }

    /**
     * Returns whether the table's wins and fours are always real for this side. Otherwise a cell beyond the table's
     * reach can spoil them, and they must be checked on the board.
     */
    public boolean isExact(int side) {
        return exact[side];
    }
}
