package io.github.caro4j.benchmarks;

import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import java.util.Arrays;

/**
 * The baseline of the win detector, which finds five in a row by scanning outwards from the last move. It has the
 * advantages that are usual in such code: a border instead of bounds tests, and no check that a cell is empty.
 *
 * <p>Under Renju and Omok it also judges fouls, in the textbook way. It places the stone, and then tries a second stone
 * at each end of each of its four runs to find the fours and the threes.
 */
final class Scans {
    private static final int BORDER = 3;
    private static final int[] DX = {1, 0, 1, 1};
    private static final int[] DY = {0, 1, 1, -1};

    /** An empty cell is 0, X is 1 and O is 2. */
    private final int[][] grid;

    private final boolean renju;
    private final boolean omok;

    Scans(RuleSet rules, int size) {
        renju = rules.restrictions().contains(Restriction.renjuFouls());
        omok = rules.restrictions().contains(Restriction.noDoubleThree());
        grid = new int[size + 2][size + 2];
        for (int y = 0; y < size + 2; y++) {
            Arrays.fill(grid[y], BORDER);
            Arrays.fill(grid[y], 1, y == 0 || y > size ? 1 : size + 1, 0);
        }
    }

    /** Plays the games and takes them back. Returns the number of moves that make five or more, less the fouls. */
    int inGrid(int[][] games) {
        int wins = 0;
        for (int[] game : games) {
            for (int i = 0; i < game.length; i++) {
                int x = (game[i] & 255) + 1;
                int y = (game[i] >>> 8) + 1;
                grid[y][x] = 1 + (i & 1);
                wins += five(x, y, 1, 0) || five(x, y, 0, 1) || five(x, y, 1, 1) || five(x, y, 1, -1) ? 1 : 0;
                wins -= (omok || (renju && (i & 1) == 0)) && isFoul(x, y) ? 1 : 0;
            }
            for (int i = game.length - 1; i >= 0; i--) {
                grid[(game[i] >>> 8) + 1][(game[i] & 255) + 1] = 0;
            }
        }
        return wins;
    }

    private boolean five(int x, int y, int dx, int dy) {
        return length(x, y, dx, dy) >= 5;
    }

    private int length(int x, int y, int dx, int dy) {
        return stepsPast(x, y, dx, dy) + stepsPast(x, y, -dx, -dy) - 1;
    }

    private int stepsPast(int x, int y, int dx, int dy) {
        int stone = grid[y][x];
        int steps = 1;
        for (int i = x + dx, j = y + dy; grid[j][i] == stone; i += dx, j += dy) {
            steps++;
        }
        return steps;
    }

    /** Judges the stone that is on (x, y). */
    private boolean isFoul(int x, int y) {
        if (isExactlyFive(x, y)) {
            return false;
        }
        int fours = 0;
        int threes = 0;
        for (int line = 0; line < 4; line++) {
            int dx = DX[line];
            int dy = DY[line];
            int length = length(x, y, dx, dy);
            if (renju && length > 5) {
                return true;
            } else if (renju) {
                int ends = (grows(x, y, dx, dy, 5) ? 1 : 0) + (grows(x, y, -dx, -dy, 5) ? 1 : 0);
                fours += length == 4 ? Math.min(ends, 1) : ends;
            }
            threes += grows(x, y, dx, dy, 4) || grows(x, y, -dx, -dy, 4) ? 1 : 0;
        }
        return fours > 1 || threes > 1;
    }

    private boolean isExactlyFive(int x, int y) {
        return length(x, y, 1, 0) == 5
                || length(x, y, 0, 1) == 5
                || length(x, y, 1, 1) == 5
                || length(x, y, 1, -1) == 5;
    }

    /** Tries a stone just past the run. Returns whether it makes exactly five, or a straight four by a legal move. */
    private boolean grows(int x, int y, int dx, int dy, int length) {
        int steps = stepsPast(x, y, dx, dy);
        int i = x + steps * dx;
        int j = y + steps * dy;
        if (grid[j][i] != 0) {
            return false;
        }
        grid[j][i] = grid[y][x];
        boolean grows = length(i, j, dx, dy) == length
                && (length == 5
                        || (grows(i, j, dx, dy, 5)
                                && grows(i, j, -dx, -dy, 5)
                                && !isExactlyFive(i, j)
                                && !isFoul(i, j)));
        grid[j][i] = 0;
        return grows;
    }
}
