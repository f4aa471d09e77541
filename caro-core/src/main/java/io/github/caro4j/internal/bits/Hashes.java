package io.github.caro4j.internal.bits;

/** The keys of a position's hash. Users store hashes, so these never change. */
public final class Hashes {
    public static final long O_TO_MOVE = splitMix(1);

    private Hashes() {}

    public static long stone(int side, int x, int y) {
        return of(Marks.marked(Marks.cell(x, y), side + 1));
    }

    /** Of a {@link Marks#marked} cell. */
    public static long of(int marked) {
        return splitMix(marked);
    }

    public static long splitMix(long n) {
        long z = n * 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
