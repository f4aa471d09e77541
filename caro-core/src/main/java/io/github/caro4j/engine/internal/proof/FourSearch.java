package io.github.caro4j.engine.internal.proof;

import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches depth first for a win by continuous fours (VCF).
 *
 * <p>A <em>detour</em> is a four that does not use the stone of the four before it. Unrelated fours can be played in
 * any order, so the number of lines explodes with them, while most wins need few detours. The search therefore allows
 * no detour at first, and then more in each round.
 *
 * <p>The <em>zone</em> (or relevance zone) of a win is the set of cells on which one more stone of the defender might
 * spoil the win. A move on any other cell loses to that same win, and so needs no search.
 */
public final class FourSearch {
    private static final int ANY_DETOURS = 1000;
    private static final int DEFENDED = -1;

    private final PatternBoard board;
    private final Tactics tactics;
    private final MoveStack moves;
    private final MoveOrdering ordering;
    private final Budget budget;
    private final int[] line = new int[PatternBoard.MAX_PLY];

    /**
     * Remembers the positions without a win. The value is the number of detours that were allowed, plus one. Only
     * {@link #solve} uses this table.
     */
    private @Nullable ProofTable failures;

    private @Nullable BitSet zone;
    /** The move with which a win must start, if the caller gave one. */
    final int firstMove;
    /** The ply at which only {@link #firstMove} may be played, or -1 if the caller gave no such move. */
    final int firstPly;

    private int lastPly;
    private int lineEnd;

    /** Counts the fours that were skipped for lack of detours. If it stays 0, more detours cannot help. */
    private int detourCuts;

    private boolean depthCut;

    /** If a first move is given, it must be legal, and every search from the current position starts with it. */
    public FourSearch(Tactics tactics, MoveOrdering ordering, Budget budget, @Nullable Cell first) {
        this.ordering = ordering;
        this.tactics = tactics;
        this.budget = budget;
        board = tactics.board;
        moves = tactics.moves;
        firstMove = first == null ? PatternBoard.NO_CELL : board.indexOf(first);
        firstPly = first == null ? -1 : board.ply();
    }

    /**
     * Searches with more and more detours. Returns the number of plies to the win, including the winning move, or 0 if
     * no win is found.
     */
    public int solve(int mostPlies) {
        return solve(mostPlies, null);
    }

    /** Does the same as {@link #solve(int)}. If a zone is given, the cells that the win depends on are added to it. */
    int solve(int mostPlies, @Nullable BitSet into) {
        failures = new ProofTable();
        for (int detours = 0; ; detours += 1 + detours / 3) {
            detourCuts = 0;
            int plies = search(detours, mostPlies, into);
            if (plies > 0 || detourCuts == 0 || budget.isSpent()) {
                failures = null;
                return plies;
            }
        }
    }

    /**
     * Returns the shortest win against the longest defence, up to the four that nothing stops. The result is empty if
     * there is no win, or if the budget runs out. The method finds any win first, and then searches for shorter wins
     * until there is none.
     */
    public int[] shortestLine(int mostPlies) {
        int shortest = 0;
        for (int plies = solve(mostPlies); plies > 0; plies = plies > 1 ? solve(plies - 2) : 0) {
            shortest = plies;
        }
        int start = board.ply();
        IntStream.Builder win = IntStream.builder();
        for (int left = shortest; left > 0 && solve(left) > 0; left -= 2) {
            int four = line()[0];
            win.add(four);
            if (left <= 3) {
                break;
            }
            board.play(four);
            int block = mostStubbornBlock(left - 2);
            win.add(block);
            board.play(block);
        }
        board.undoTo(start);
        return budget.isSpent() ? new int[0] : win.build().toArray();
    }

    /**
     * Returns a block after which the win needs all the plies that are left. At least one block is like that, so the
     * last one needs no test.
     */
    private int mostStubbornBlock(int left) {
        int start = moves.size();
        tactics.listBlocks();
        int i = start;
        for (; i < moves.size() - 1; i++) {
            board.play(moves.cell(i));
            boolean losesSooner = solve(left - 2) > 0;
            board.undo();
            if (!losesSooner) {
                break;
            }
        }
        int block = moves.cell(i);
        moves.truncate(start);
        return block;
    }

    /**
     * Searches once, with no detour, which is quick enough for the leaves of another search. The result is as for
     * {@link #solve(int)}.
     */
    public int searchWithoutDetours(int mostPlies) {
        return search(0, mostPlies, null);
    }

    /**
     * Looks for a win by fours that the opponent would have after a pass. If there is one, this method removes the
     * moves from the index {@code start} on that cannot stop that win.
     */
    public void keepDefences(int start, int mostPlies) {
        if (board.legality.isOpaque()) {
            return;
        }
        BitSet defences = new BitSet(board.geometry.size);
        board.pass();
        int plies = search(0, mostPlies, defences);
        board.undo();
        if (plies > 1) {
            moves.keepIf(start, defences::get);
        }
    }

    /**
     * Searches once, with at most this many detours. If a zone is given, the cells that the win depends on are added to
     * it.
     */
    int search(int detours, int mostPlies, @Nullable BitSet into) {
        zone = into;
        lastPly = board.ply() + Math.min(mostPlies, PatternBoard.MAX_PLY - 2 - board.ply());
        int win = board.ply() == firstPly ? firstMove : tactics.winningCell(board.side());
        if (win >= 0 && tactics.isWinning(board.side(), win)) {
            line[board.ply()] = win;
            lineEnd = board.ply() + 1;
            return 1;
        }
        return attack(PatternBoard.NO_CELL, detours);
    }

    /** Returns whether the limit on plies has cut off a line in any search so far. */
    public boolean wasCutByDepth() {
        return depthCut;
    }

    /** Returns the moves of the win that was just found. They end with the four that nothing stops. */
    public int[] line() {
        return Arrays.copyOfRange(line, board.ply(), lineEnd);
    }

    /** Tries each four of the side to move, which has no winning cell. Returns the plies to the win, or 0. */
    private int attack(int previous, int detours) {
        long known = failures == null ? 0 : failures.get(board.key());
        if (known > detours) {
            detourCuts += known > ANY_DETOURS ? 0 : 1;
            return 0;
        }
        int cutsBefore = detourCuts;
        int start = moves.size();
        listFours(previous, detours);
        int end = moves.size();
        int plies = 0;
        if (end > start && board.ply() + 3 > lastPly) {
            depthCut = true;
            end = start;
        }
        for (int i = start; i < end && plies == 0 && budget.allowsNode(); i++) {
            int cell = moves.pickBest(i, end);
            if (board.legality.isLegal(board.side(), cell)) {
                plies = tryFour(cell, detours - (moves.score(i) & 1));
            }
        }
        moves.truncate(start);
        if (failures != null && plies == 0 && end > start) {
            failures.put(board.key(), detourCuts == cutsBefore ? ANY_DETOURS + 1 : detours + 1);
        }
        return plies;
    }

    /** Lists the fours to try, with scores. The lowest bit of a score is set if the four is a detour. */
    private void listFours(int previous, int detours) {
        int side = board.side();
        int start = moves.size();
        if (board.ply() == firstPly) {
            moves.add(firstMove, 0);
            return;
        }
        if (!board.legality.isOpaque() && tactics.winningCell(side ^ 1) >= 0) {
            tactics.listBlocks();
            moves.keepIf(start, block -> board.kind(side, block) >= Kind.BARE_FOUR);
            return;
        }
        int foul = forbiddenBlock(side);
        for (int cell = board.nextFour(side, 0); cell >= 0; cell = board.nextFour(side, cell + 1)) {
            int shapes = board.shapes(side, cell);
            // A four whose block is a foul wins just as an open four does.
            boolean traps = foul >= 0 && foul != cell && follows(foul, cell, shapes);
            int kind = traps ? Kind.TWO_WAY_FOUR : board.kind(side, cell);
            boolean detour =
                    kind < Kind.TWO_WAY_FOUR && previous != PatternBoard.NO_CELL && !follows(previous, cell, shapes);
            // A four that prepares nothing also needs a spare detour. An opaque restriction is the exception, since it
            // may forbid any block.
            boolean leadsOn = kind >= Kind.FOUR_THREE
                    || Shape.countAtLeast(shapes, Shape.CLOSED_THREE) > 1
                    || board.legality.isOpaque();
            if ((detour ? 1 : 0) + (leadsOn ? 0 : 1) > detours) {
                detourCuts++;
            } else {
                moves.add(
                        cell,
                        2 * (kind * 1024 + (ordering.ofMaking(shapes) >> 1) - (detour ? 2048 : 0)) + (detour ? 1 : 0));
            }
        }
        if (board.legality.isOpaque() && board.count(side, Kind.WIN) > 0) {
            // The restriction forbids a win now, so a stone that makes the win legal forces as a four does.
            for (int cell = board.nextFour(side, 0); cell >= 0; cell = board.nextFour(side, cell + 1)) {
                if (board.kind(side, cell) == Kind.WIN && !board.legality.isLegal(side, cell)) {
                    tactics.listMovesThatChangeLegality(start, side, cell);
                }
            }
        }
    }

    /** Returns a cell that would be needed to block one of the side's fours, but is a foul for the defender, or -1. */
    private int forbiddenBlock(int side) {
        int cell = board.legality.isRestricted(side ^ 1) && !board.legality.isOpaque() ? board.nextFour(side, 0) : -1;
        while (cell >= 0 && board.legality.isLegal(side ^ 1, cell)) {
            cell = board.nextFour(side, cell + 1);
        }
        return cell;
    }

    /** Returns whether the four that is made on the cell lies in a line with the other cell. */
    private boolean follows(int other, int cell, int shapes) {
        int lines = board.geometry.linesBetween(cell, other);
        return lines != 0 && Shape.inDirection(shapes, Integer.numberOfTrailingZeros(lines)) >= Shape.FOUR;
    }

    private int tryFour(int cell, int detours) {
        int side = board.side();
        board.play(cell);
        boolean forces = tactics.winningCell(side ^ 1) < 0 && tactics.winningCell(side) >= 0;
        int plies = forces ? defend(cell, detours) : 0;
        board.undo();
        if (plies == 0) {
            return 0;
        }
        line[board.ply()] = cell;
        if (zone != null) {
            addToZone(zone, cell);
        }
        return plies + 1;
    }

    /**
     * Returns the plies of the longest defence if every block loses, and otherwise 0. The block on the winning cell
     * itself is tried after the other direct blocks, so the stored line usually shows that natural block.
     */
    private int defend(int four, int detours) {
        int start = moves.size();
        tactics.listDirectBlocks();
        int longest = beatBlocks(start, 0, four, detours);
        if (longest != DEFENDED) {
            int middle = moves.size();
            tactics.listIndirectBlocks(start);
            longest = beatBlocks(middle, longest, four, detours);
        }
        if (moves.size() == start) {
            lineEnd = board.ply();
            longest = board.legality.hasLegalMove(board.side()) ? 2 : 0;
        }
        if (zone != null && longest > 0 && board.legality.isRestricted(board.side()) && hasForbiddenBlock()) {
            zone.set(0, board.geometry.size);
        }
        moves.truncate(start);
        return Math.max(0, longest);
    }

    /**
     * Attacks after each block that is listed from {@code start} on. Returns the plies of the longest defence so far,
     * or {@link #DEFENDED} if a block holds.
     */
    private int beatBlocks(int start, int longestSoFar, int four, int detours) {
        int longest = longestSoFar;
        for (int i = moves.size() - 1; i >= start; i--) {
            int block = moves.cell(i);
            board.play(block);
            int plies = attack(four, detours);
            board.undo();
            if (plies == 0) {
                return DEFENDED;
            }
            line[board.ply()] = block;
            longest = Math.max(longest, plies + 1);
        }
        return longest;
    }

    /**
     * Returns whether the win may rely on a block being a foul. A defender's stone anywhere can make such a block
     * legal.
     */
    private boolean hasForbiddenBlock() {
        return !board.legality.isLegal(board.side(), tactics.winningCell(board.side() ^ 1))
                || board.patterns.runs(board.side() ^ 1).endsMatter;
    }

    /**
     * Adds the cells on which the defender could spoil this four: those that the four needs, and those where the
     * defender makes a four first.
     */
    private void addToZone(BitSet cells, int four) {
        int side = board.side();
        if (board.legality.isOpaque() || tactics.mayBecomeFoul(side, four) || tactics.mayRunOutOfMoves(side ^ 1)) {
            cells.set(0, board.geometry.size);
            return;
        }
        int start = moves.size();
        tactics.listCellsNeededByFour(side, four);
        for (int i = start; i < moves.size(); i++) {
            cells.set(moves.cell(i));
        }
        moves.truncate(start);
        for (int cell = board.nextFour(side ^ 1, 0); cell >= 0; cell = board.nextFour(side ^ 1, cell + 1)) {
            cells.set(cell);
        }
    }
}
