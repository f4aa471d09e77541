package io.github.caro4j.benchmarks;

/**
 * The baselines: freestyle by scanning outwards from the last move. They get every advantage that is usual in such
 * code: a border in place of bounds tests, and no check that a move is legal.
 */
final class Scans {
    private final int[][] grid;
    private final byte[] flat;
    private final int stride;

    Scans(int size) {
        stride = size + 2;
        grid = new int[stride][stride];
        flat = new byte[stride * stride];
    }

    int inGrid(int[][] games) {
        int wins = 0;
        for (int[] game : games) {
            for (int i = 0; i < game.length; i++) {
                int x = (game[i] & 255) + 1;
                int y = (game[i] >>> 8) + 1;
                grid[y][x] = 1 + (i & 1);
                wins += five(x, y, 1, 0) || five(x, y, 0, 1) || five(x, y, 1, 1) || five(x, y, 1, -1) ? 1 : 0;
            }
            for (int i = game.length - 1; i >= 0; i--) {
                grid[(game[i] >>> 8) + 1][(game[i] & 255) + 1] = 0;
            }
        }
        return wins;
    }

    private boolean five(int x, int y, int dx, int dy) {
        int stone = grid[y][x];
        int length = 1;
        for (int i = x + dx, j = y + dy; grid[j][i] == stone; i += dx, j += dy) {
            length++;
        }
        for (int i = x - dx, j = y - dy; grid[j][i] == stone; i -= dx, j -= dy) {
            length++;
        }
        return length >= 5;
    }

    int inFlatArray(int[][] games) {
        int wins = 0;
        for (int[] game : games) {
            for (int i = 0; i < game.length; i++) {
                int at = index(game[i]);
                flat[at] = (byte) (1 + (i & 1));
                wins += five(at, 1) || five(at, stride) || five(at, stride + 1) || five(at, stride - 1) ? 1 : 0;
            }
            for (int i = game.length - 1; i >= 0; i--) {
                flat[index(game[i])] = 0;
            }
        }
        return wins;
    }

    private boolean five(int at, int step) {
        byte stone = flat[at];
        int length = 1;
        for (int i = at + step; flat[i] == stone; i += step) {
            length++;
        }
        for (int i = at - step; flat[i] == stone; i -= step) {
            length++;
        }
        return length >= 5;
    }

    private int index(int move) {
        return ((move >>> 8) + 1) * stride + (move & 255) + 1;
    }
}
