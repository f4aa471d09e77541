package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.bits.Layout;
import io.github.caro4j.internal.bits.WinTable;
import org.jspecify.annotations.Nullable;

/**
 * An unbroken line of one side's stones that cannot be extended, as a {@link WinRule} sees it. An immutable value. The
 * two ends have no order, so no rule can favour a direction.
 */
public final class Run {
    private final Side side;
    private final int length;
    final End first;
    final End second;

    private Run(Side side, int length, End first, End second) {
        this.side = side;
        this.length = length;
        this.first = first;
        this.second = second;
    }

    /**
     * {@return a run, for instance to try a rule on}
     *
     * @param side whose stones
     * @param length how many
     * @param one what lies beyond one end
     * @param other what lies beyond the other
     * @throws IllegalArgumentException if the length is not 1 to 128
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

    /** {@return whose stones these are} */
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
     * @param kind what to count
     */
    public int ends(End kind) {
        requireNonNull(kind, "kind is null");
        return (first == kind ? 1 : 0) + (second == kind ? 1 : 0);
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Run that
                && side == that.side
                && length == that.length
                && first == that.first
                && second == that.second;
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // End is closed.
    public int hashCode() {
        return WinTable.index(side.index(), length, first.ordinal(), second.ordinal());
    }

    @Override
    public String toString() {
        return length + " of " + side + " between " + first + " and " + second;
    }
}
