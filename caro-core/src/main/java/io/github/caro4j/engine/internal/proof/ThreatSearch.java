package io.github.caro4j.engine.internal.proof;

import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches for a win by continuous threats (VCT), with depth-first proof-number search (df-pn).
 *
 * <p>A position's <em>proof number</em> estimates the work that is left to prove the attacker's win, and its
 * <em>disproof number</em> the work to refute it. The search always expands the line that looks cheapest to decide.
 *
 * <p>The attacker plays fours, threes, forced blocks and, if asked to, quiet moves. The defender then faces a winning
 * cell, or would lose to fours if it passed; otherwise the attack has failed. In the second case every legal reply is
 * either searched or lies outside the zone of those fours, which {@link FourSearch} defines.
 */
public final class ThreatSearch {
    private static final int INFINITE = (1 << 24) - 1;
    private static final long DISPROVEN = numbers(INFINITE, 0, 0);

    private final PatternBoard board;
    private final Tactics tactics;
    private final MoveStack moves;
    private final Budget budget;
    private final FourSearch fours;
    private final MovePicker picker;
    private final ProofTable table = new ProofTable();
    private final BitSet zone = new BitSet();
    private final int attacker;
    private final int lastPly;
    private final Reach reach;
    private final ProofEstimates estimates;

    private boolean depthCut;

    /**
     * Holds the proof and disproof numbers of each move on the move stack. The table may forget entries, and a search
     * that relied on it alone could go round in circles.
     */
    private long[] children = new long[1024];

    /**
     * The next move in the main line of the node that was proven last. It is -1 if that node was decided without a
     * search of its moves.
     */
    private int mainMove;

    /** The moves that the attacker may play. */
    public enum Reach {

        /** Fours, threes and blocks only. */
        THREES,

        /**
         * Also any candidate that threatens a win by fours with at most one detour. A suggested move may threaten a win
         * with more detours.
         */
        QUIET,

        /** Also any move that threatens any win by fours. */
        ALL
    }

    /** If a first move is given, it must be legal, and the win must start with it. */
    public ThreatSearch(
            Tactics tactics, MoveOrdering ordering, Budget budget, int mostPlies, Reach reach, @Nullable Cell first) {
        this.reach = reach;
        this.tactics = tactics;
        this.budget = budget;
        board = tactics.board;
        moves = tactics.moves;
        fours = new FourSearch(tactics, ordering, budget, first);
        picker = new MovePicker(tactics, ordering);

        estimates = new ProofEstimates(board);
        attacker = board.side();
        lastPly = board.ply() + Math.min(mostPlies, PatternBoard.MAX_PLY / 2);
    }

    /**
     * Takes advice about the board's current position. Bad advice slows the search down, but cannot make a proof wrong.
     *
     * @param winningMoves gives a move to try first, or {@code NO_CELL}
     * @param values gives the evaluation for the side to move
     */
    public void follow(IntSupplier winningMoves, IntSupplier values) {
        estimates.follow(winningMoves, values);
    }

    /** Packs the proof number, the disproof number and, for a proven position, the plies to the win into one long. */
    private static long numbers(long proof, long disproof, int plies) {
        return proof << 40 | disproof << 16 | plies;
    }

    private static long proven(int plies) {
        return numbers(0, INFINITE, plies);
    }

    private static int proof(long numbers) {
        return (int) (numbers >>> 40);
    }

    private static int disproof(long numbers) {
        return (int) (numbers >>> 16) & INFINITE;
    }

    /**
     * Returns the win up to the four that nothing stops, with the longest defence that was found. The result is empty
     * if no win was proven.
     */
    public int[] solve() {
        int start = board.ply();
        IntStream.Builder line = IntStream.builder();
        boolean proven;
        while ((proven = proof(expand(INFINITE, INFINITE)) == 0) && mainMove >= 0) {
            line.add(mainMove);
            board.play(mainMove);
        }
        if (proven && board.side() == attacker) {
            Arrays.stream(fours.line()).forEach(line);
        }
        board.undoTo(start);
        return proven ? line.build().toArray() : new int[0];
    }

    public boolean wasCutByDepth() {
        return depthCut || fours.wasCutByDepth();
    }

    /**
     * Searches the current position until it is decided or one of its numbers reaches its limit, and returns the
     * numbers.
     */
    private long expand(int proofLimit, int disproofLimit) {
        int start = moves.size();
        mainMove = -1;
        long result = board.side() == attacker ? listAttacks() : listDefences();
        if (result == 0) {
            // A list that was made after the budget ran out may lack a defence, so it must not prove anything.
            result = budget.isSpent() ? numbers(1, 1, 0) : searchChildren(start, proofLimit, disproofLimit);
        }
        moves.truncate(start);
        table.put(board.key(), result);
        return result;
    }

    /** Lists the attacker's moves and returns 0, or returns the position's numbers if it is decided at once. */
    private long listAttacks() {
        int plies = fours.searchWithoutDetours(lastPly - board.ply());
        if (plies > 0) {
            return proven(plies);
        }
        int start = moves.size();
        if (board.ply() == fours.firstPly) {
            moves.add(fours.firstMove, 0);
        } else if (tactics.winningCell(attacker ^ 1) >= 0) {
            tactics.listBlocks();
        } else if (reach == Reach.ALL || (board.legality.isOpaque() && board.count(attacker, Kind.WIN) > 0)) {
            picker.listEmptyCells(cell -> true);
        } else if (reach == Reach.THREES) {
            picker.listThreats();
        } else if (!tactics.listAnswersToThree()) {
            picker.listCandidates();
        }
        tactics.keepLegal(start);
        if (moves.size() > start && board.ply() + 3 > lastPly) {
            depthCut = true;
            return DISPROVEN;
        }
        return moves.size() == start ? DISPROVEN : 0;
    }

    /** Lists the defender's moves and returns 0, or returns the position's numbers if it is decided at once. */
    private long listDefences() {
        int defender = attacker ^ 1;
        if (tactics.winningCell(defender) >= 0 || !board.legality.hasLegalMove(defender)) {
            return DISPROVEN;
        }
        int start = moves.size();
        if (tactics.winningCell(attacker) >= 0) {
            tactics.listBlocks();
            return moves.size() == start ? proven(2) : 0;
        }
        if (board.ply() + 4 > lastPly) {
            depthCut = true;
            return DISPROVEN;
        }
        if (!tactics.listAnswersToThree()) {
            zone.clear();
            board.pass();
            int plies = reach == Reach.ALL || estimates.followedHint()
                    ? fours.solve(lastPly - board.ply(), zone)
                    : fours.search(reach == Reach.QUIET ? 1 : 0, lastPly - board.ply(), zone);
            board.undo();
            // A pass adds no stone. The attacker may therefore still be under a restriction that any real reply would
            // lift.
            boolean mayBeLifted = board.legality.isOpaque() && board.count(attacker, Kind.TWO_WAY_FOUR) > 0;
            if (plies == 0 && !mayBeLifted) {
                return DISPROVEN;
            }
            if (plies <= 1) {
                zone.set(0, board.geometry.size);
            }
            for (int cell = zone.nextSetBit(0); cell >= 0; cell = zone.nextSetBit(cell + 1)) {
                if (board.isEmpty(cell)) {
                    moves.add(cell, 0);
                }
            }
        }
        tactics.keepLegal(start);
        if (moves.size() == start) {
            // Every move loses. The most natural one is still searched, so that the line has an end.
            picker.listSomeLegalMoves();
            picker.score(start);
            moves.pickBest(start, moves.size());
            moves.truncate(start + 1);
        }
        return 0;
    }

    /**
     * Searches the listed moves, the most promising one each time. The attacker wants the proof number to reach 0, and
     * the defender the disproof number. Here "own" is the number that the side to move wants to reach 0, and "other" is
     * the second number.
     */
    private long searchChildren(int start, int proofLimit, int disproofLimit) {
        boolean attacking = board.side() == attacker;
        int end = moves.size();
        estimateChildren(start, end, attacking);
        int ownLimit = attacking ? proofLimit : disproofLimit;
        int otherLimit = attacking ? disproofLimit : proofLimit;
        while (true) {
            int best = start;
            int own = INFINITE;
            int secondOwn = INFINITE;
            long sum = 0;
            for (int i = start; i < end; i++) {
                int childOwn = attacking ? proof(children[i]) : disproof(children[i]);
                sum += attacking ? disproof(children[i]) : proof(children[i]);
                secondOwn = Math.min(secondOwn, Math.max(own, childOwn));
                best = childOwn < own ? i : best;
                own = Math.min(own, childOwn);
            }
            if (own == 0 || sum == 0) {
                return (own == 0) == attacking ? provenBy(start, end, attacking) : DISPROVEN;
            }
            int other = (int) Math.min(sum, INFINITE - 1);
            if (own >= ownLimit || other >= otherLimit || !budget.allowsNode()) {
                return attacking ? numbers(own, other, 0) : numbers(other, own, 0);
            }
            // The search stays with a child until it is a quarter worse than the second best, which saves switching
            // between the two.
            int childOwnLimit = Math.min(ownLimit, secondOwn + secondOwn / 4 + 1);
            int childOtherLimit = otherLimit - other + (attacking ? disproof(children[best]) : proof(children[best]));
            board.play(moves.cell(best));
            long numbers = attacking ? expand(childOwnLimit, childOtherLimit) : expand(childOtherLimit, childOwnLimit);
            board.undo();
            children[best] = numbers;
        }
    }

    /**
     * Gives each listed move its numbers from the table, or else an estimate. The lower its ordering score, the harder
     * a move is assumed to be.
     */
    private void estimateChildren(int start, int end, boolean attacking) {
        if (children.length < end) {
            children = Arrays.copyOf(children, 2 * end);
        }
        picker.score(start);
        moves.sort(start);
        if (attacking) {
            estimates.enter();
        }
        for (int i = start; i < end; i++) {
            long known = table.get(board.keyAfter(moves.cell(i)));
            int gap = moves.score(start) - moves.score(i);
            children[i] = known != 0
                    ? known
                    : attacking
                            ? numbers(estimates.of(moves.cell(i), gap), 1, 0)
                            : numbers(1, 1 + gap / MoveOrdering.SCALE, 0);
        }
    }

    /**
     * Picks the main line of a proven position, which is the attacker's fastest win or the defender's longest defence.
     */
    private long provenBy(int start, int end, boolean attacking) {
        int chosen = -1;
        for (int i = start; i < end; i++) {
            if (proof(children[i]) == 0
                    && (chosen < 0 || (attacking ? children[i] < children[chosen] : children[i] > children[chosen]))) {
                chosen = i;
            }
        }
        mainMove = moves.cell(chosen);
        if (attacking) {
            estimates.learn(mainMove);
        }
        return children[chosen] + 1;
    }
}
