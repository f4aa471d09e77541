package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.bits.Layout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An unbroken line of one side's stones, as a {@link WinRule} sees it. A run is always the whole line: six stones in a
 * row are one run of six, and contain no run of five.
 *
 * <p>A run knows its side, its length and what lies beyond its two ends. The ends have no order, so a rule cannot
 * prefer one direction. This class is an immutable value.
 */
public final class Run {
    private final Side side;
    private final int length;

    // The ends are sorted in the order of the enum, so that equal runs have equal fields.
    final End first;
    final End second;

    private Run(Side side, int length, End first, End second) {
        this.side = side;
        this.length = length;
        this.first = first;
        this.second = second;
    }

    /**
     * {@return a run that is on no board} Use it to test a {@link WinRule}, or to ask a rule set what wins.
     *
     * @param side the side that owns the stones
     * @param length the number of stones
     * @param one what lies beyond one end
     * @param other what lies beyond the other end
     * @throws IllegalArgumentException if the length is not between 1 and 128
     */
    public static Run of(Side side, int length, End one, End other) {
        requireNonNull(side, "side is null");
        requireNonNull(one, "an end is null");
        requireNonNull(other, "an end is null");
        if (length < 1 || length > Layout.MAX_SIDE) {
            throw new IllegalArgumentException("a run is 1 to " + Layout.MAX_SIDE + " stones long, not " + length);
        }
        return one.compareTo(other) <= 0 ? new Run(side, length, one, other) : new Run(side, length, other, one);
    }

    /** {@return the side that owns the stones} */
    public Side side() {
        return side;
    }

    /** {@return the number of stones} */
    public int length() {
        return length;
    }

    /**
     * {@return how many of the two ends are of this kind: 0, 1 or 2}
     *
     * @param kind the kind of end to count
     */
    public int ends(End kind) {
        requireNonNull(kind, "kind is null");
        return (first == kind ? 1 : 0) + (second == kind ? 1 : 0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Run that
                && side == that.side
                && length == that.length
                && first == that.first
                && second == that.second;
    }

    @Override
    public int hashCode() {
        return Objects.hash(side, length, first, second);
    }

    @Override
    public String toString() {
        return length + " of " + side + " between " + first + " and " + second;
    }
}
