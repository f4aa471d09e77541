package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Cell;
import io.github.caro4j.Position;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.pattern.Excerpt;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.ThreatFinder;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The cells that win, threaten or must be blocked in a position. An immutable snapshot, safe to share.
 *
 * <p>Every list runs row by row, holds only cells that the side may play, and is empty once the game is over. Fours and
 * threes are judged line by line, so one cell can make a four in one line and a three in another. A winning cell counts
 * as neither.
 */
public final class Threats {
    private final Map<Side, List<Cell>> winningCells = new EnumMap<>(Side.class);
    private final Map<Side, List<Cell>> fours = new EnumMap<>(Side.class);
    private final Map<Side, List<Cell>> threes = new EnumMap<>(Side.class);
    private final List<Cell> blocks;

    private Threats(Position position) {
        Excerpt excerpt = new Excerpt(position);
        ThreatFinder finder = new ThreatFinder(excerpt.position);
        boolean over = position.isOver();
        for (int side = 0; side < 2 && !over; side++) {
            winningCells.put(PatternBoard.sideOf(side), excerpt.inWhole(finder.winningCells(side)));
            fours.put(PatternBoard.sideOf(side), excerpt.inWhole(finder.fours(side)));
            threes.put(PatternBoard.sideOf(side), excerpt.inWhole(finder.threes(side)));
        }
        blocks = over ? List.of() : excerpt.inWhole(finder.blocks());
    }

    /**
     * {@return the threats of both sides}
     *
     * @param position any position
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static Threats of(Position position) {
        return new Threats(requireNonNull(position, "position is null"));
    }

    /**
     * {@return the cells on which the side wins at once}
     *
     * @param side either side, whoever is to move
     */
    public List<Cell> winningCells(Side side) {
        return cells(winningCells, side);
    }

    /**
     * {@return the cells that make a four: they give the side a new winning cell in one of their lines}
     *
     * @param side either side, whoever is to move
     */
    public List<Cell> fours(Side side) {
        return cells(fours, side);
    }

    /**
     * {@return the cells that make a three: a line that is no four yet and that, thanks to this stone, one more legal
     * stone turns into a four that no single reply stops}
     *
     * @param side either side, whoever is to move
     */
    public List<Cell> threes(Side side) {
        return cells(threes, side);
    }

    /**
     * {@return the legal moves that leave the opponent no winning cell, if it has one now; otherwise none} Under Caro a
     * block need not be on the winning cell. A move that wins at once is among them, since it ends the game.
     */
    public List<Cell> blocks() {
        return blocks;
    }

    private static List<Cell> cells(Map<Side, List<Cell>> bySide, Side side) {
        return bySide.getOrDefault(requireNonNull(side, "side is null"), List.of());
    }

    @Override
    public String toString() {
        return "winning " + winningCells + ", fours " + fours + ", threes " + threes + ", blocks " + blocks;
    }
}
