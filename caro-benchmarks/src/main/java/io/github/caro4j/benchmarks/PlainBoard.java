package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Symmetry;
import java.util.Arrays;
import java.util.Random;

/** The baseline of {@link BotBenchmark}: the freestyle board that a bot's author would write, on an {@code int[]}. */
final class PlainBoard {
    static final int SIZE = 15;
    static final int AREA = SIZE * SIZE;

    /** The Zobrist keys of X and O on each cell, in each of the eight images. */
    private static final long[][][] KEYS = new long[3][AREA][8];

    static {
        long[] keys = new Random(1).longs(3 * AREA).toArray();
        for (int i = 0; i < 3 * AREA; i++) {
            int mark = i / AREA;
            Cell cell = new Cell(i % SIZE, i % AREA / SIZE);
            KEYS[mark][i % AREA] = Arrays.stream(Symmetry.values())
                    .map(symmetry -> symmetry.apply(cell, SIZE, SIZE))
                    .mapToLong(image -> keys[mark * AREA + image.y() * SIZE + image.x()])
                    .toArray();
        }
    }

    /** An empty cell is 0, X is 1 and O is 2. X is to move. */
    private final int[] cells = new int[AREA];

    @SuppressWarnings("EnumOrdinal") // Mark has its constants in this order.
    PlainBoard(Board board) {
        Arrays.setAll(cells, cell -> board.at(cell % SIZE, cell / SIZE).ordinal());
    }

    /**
     * Plays a random game on a copy, and returns the number of moves. It keeps a list of the empty cells by swapping.
     */
    int playout(Random random, int[] empty) {
        int[] copy = cells.clone();
        int count = 0;
        for (int cell = 0; cell < AREA; cell++) {
            if (copy[cell] == 0) {
                empty[count++] = cell;
            }
        }
        int moves = 0;
        for (boolean won = false; count > 0 && !won; moves++) {
            int pick = random.nextInt(count);
            int cell = empty[pick];
            empty[pick] = empty[--count];
            copy[cell] = 1 + moves % 2;
            won = isFive(copy, cell, 1, 0)
                    || isFive(copy, cell, 0, 1)
                    || isFive(copy, cell, 1, 1)
                    || isFive(copy, cell, 1, -1);
        }
        return moves;
    }

    private static boolean isFive(int[] cells, int cell, int dx, int dy) {
        return count(cells, cell, dx, dy) + count(cells, cell, -dx, -dy) >= 4;
    }

    private static int count(int[] cells, int cell, int dx, int dy) {
        int count = 0;
        int x = cell % SIZE + dx;
        int y = cell / SIZE + dy;
        for (; x >= 0 && x < SIZE && y >= 0 && y < SIZE && cells[y * SIZE + x] == cells[cell]; x += dx, y += dy) {
            count++;
        }
        return count;
    }

    /** Returns the least of the eight images' hashes. It scans the board once, not once for each image. */
    long canonicalHash() {
        long[] hashes = new long[8];
        for (int cell = 0; cell < AREA; cell++) {
            if (cells[cell] != 0) {
                long[] keys = KEYS[cells[cell]][cell];
                for (int image = 0; image < 8; image++) {
                    hashes[image] ^= keys[image];
                }
            }
        }
        long least = Long.MAX_VALUE;
        for (long hash : hashes) {
            least = Math.min(least, hash);
        }
        return least;
    }

    /** Fills three planes: the legal moves, X's stones and O's stones. */
    float[] planes(float[] planes) {
        for (int cell = 0; cell < AREA; cell++) {
            planes[cell] = cells[cell] == 0 ? 1 : 0;
            planes[AREA + cell] = cells[cell] == 1 ? 1 : 0;
            planes[2 * AREA + cell] = cells[cell] == 2 ? 1 : 0;
        }
        return planes;
    }
}
