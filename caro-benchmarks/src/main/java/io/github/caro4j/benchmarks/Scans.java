package io.github.caro4j.benchmarks;

/**
 * The baseline of the win detector, which finds a freestyle win by scanning outwards from the last move. It has the
 * advantages that are usual in such code: a border instead of bounds tests, and no check that a move is legal.
 */
final class Scans {
    private final int[][] grid;

    Scans(int size) {
        grid = new int[size + 2][size + 2];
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
}
