package io.github.caro4j;

import io.github.caro4j.internal.bits.Layout;

/**
 * The things that stay the same throughout a game: the rules, the size and the number of walls. All boards of a game
 * share one instance, so a move copies only the reference.
 */
final class Setting extends Layout {
    private static final int MIN_SIDE = 3;

    final RuleSet rules;

    /** The restrictions of the rules, as an array that a move can loop over without allocating an iterator. */
    final Restriction[] restrictions;

    /** The number of cells that are not walls. */
    final int playableCells;

    /** Whether any restriction is in force. */
    final boolean restricted;

    /**
     * The same setting with the restrictions switched off. A user's {@link Restriction.Test} gets a position with this
     * setting, so that the test can ask whether a move is legal without calling itself.
     */
    final Setting unrestricted;

    Setting(RuleSet rules, int width, int height, int walls, boolean withRestrictions) {
        super(rules.table, width, height);
        this.rules = rules;
        playableCells = width * height - walls;
        restrictions = rules.restrictions().toArray(new Restriction[0]);
        restricted = withRestrictions && restrictions.length > 0;
        unrestricted = restricted ? new Setting(rules, width, height, walls, false) : this;
    }

    /** Returns this setting with the width and the height swapped. */
    Setting transposed() {
        return new Setting(rules, /* width= */ height, /* height= */ width, width * height - playableCells, restricted);
    }

    static void checkSize(int width, int height) {
        if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException("a board cannot be " + width + "x" + height + ": each side is "
                    + MIN_SIDE + " to " + MAX_SIDE + " cells long");
        }
    }

    static void checkOnBoard(int x, int y, int width, int height) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            throw new IllegalArgumentException(new Cell(x, y) + " is off the " + width + "x" + height + " board");
        }
    }
}
