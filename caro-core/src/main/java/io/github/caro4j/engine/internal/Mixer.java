package io.github.caro4j.engine.internal;

/** A hash function that turns a number into 64 bits that look random. */
public final class Mixer {
    private Mixer() {}

    /** Returns a number between {@code -amplitude} and {@code amplitude}. The same key always gives the same number. */
    public static int noise(long key, int amplitude) {
        return (int) (((mix(key) >> 48) * amplitude) >> 15);
    }

    public static long mix(long value) {
        long bits = (value + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 32)) * 0xD6E8FEB86659FD93L;
        return bits ^ (bits >>> 32);
    }
}
