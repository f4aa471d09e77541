package io.github.caro4j.engine.internal.proof;

import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.Arrays;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/**
 * Wins by fours and threes (VCT), by depth-first proof-number search.
 *
 * <p>The attacker plays fours, threes, forced blocks and, if asked to, quiet moves. The defender then faces a winning
 * cell, or would lose to fours if it passed; otherwise the attack has failed. In the second case every legal reply is
 * either searched or lies outside the {@link Zone} of those fours.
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
    private final Zone zone;
    private final int attacker;
    private final int lastPly;
    private final Reach reach;
    private final Efforts efforts;

    private int firstMove;
    private int firstPly = -1;
    private boolean depthCut;

    /** The numbers of each move on the move stack, so that a forgetful table cannot make the search go in circles. */
    private long[] children = new long[1024];

    /** The move by which the node that was proven last goes on, or -1 if it needs no search. */
    private int mainMove;

    /** What the attacker may do besides fours, threes and blocks. */
    public enum Reach {
        THREES,

        /** Any move that makes or spoils a two, and threatens fours with at most one detour. A hint may have more. */
        QUIET,

        /** Any move that threatens any win by fours. */
        ALL
    }

    public ThreatSearch(Tactics tactics, MoveOrdering ordering, Budget budget, int mostPlies, Reach reach) {
        this.reach = reach;
        this.tactics = tactics;
        this.budget = budget;
        board = tactics.board;
        moves = tactics.moves;
        fours = new FourSearch(tactics, ordering, budget);
        picker = new MovePicker(tactics, ordering);
        zone = new Zone(board.geometry);
        efforts = new Efforts(board);
        attacker = board.side();
        lastPly = board.ply() + Math.min(mostPlies, PatternBoard.MAX_PLY / 2);
    }

    /** Makes the win start with this legal move. */
    public void startWith(int move) {
        firstMove = move;
        firstPly = board.ply();
        fours.startWith(move);
    }

    /**
     * Takes advice on the board's present position: a move to try first, if there is one, and the value for the side to
     * move. No proof rests on either.
     */
    public void follow(IntSupplier winningMoves, IntSupplier values) {
        efforts.follow(winningMoves, values);
    }

    /** The proof number, the disproof number and, once proven, the plies to the win. */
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

    /** The win up to a four that nothing stops, with the longest defence that was found; empty if none was proven. */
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

    private long expand(int proofLimit, int disproofLimit) {
        int start = moves.size();
        mainMove = -1;
        long result = board.side() == attacker ? listAttacks() : listDefences();
        if (result == 0) {
            // A list that was made past the budget may lack a defence.
            result = budget.isSpent() ? numbers(1, 1, 0) : searchChildren(start, proofLimit, disproofLimit);
        }
        moves.truncate(start);
        table.put(board.key(), result);
        return result;
    }

    /** Returns the node's numbers if it is decided at once, and otherwise 0. */
    private long listAttacks() {
        int plies = fours.searchWithoutDetours(lastPly - board.ply());
        if (plies > 0) {
            return proven(plies);
        }
        int start = moves.size();
        if (board.ply() == firstPly) {
            moves.add(firstMove, 0);
        } else if (tactics.winningCell(attacker ^ 1) >= 0) {
            tactics.listBlocks();
        } else if (reach == Reach.ALL || (board.legality.isOpaque() && board.count(attacker, Kind.WIN) > 0)) {
            picker.listEmptyCells();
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
            int plies = reach == Reach.ALL || efforts.followedHint()
                    ? fours.solve(lastPly - board.ply(), zone)
                    : fours.search(reach == Reach.QUIET ? 1 : 0, lastPly - board.ply(), zone);
            board.undo();
            // A pass adds no stone, so it can leave the attacker under a restriction that any real reply would lift.
            boolean mayBeLifted = board.legality.isOpaque() && board.count(attacker, Kind.TWO_WAY_FOUR) > 0;
            if (plies == 0 && !mayBeLifted) {
                return DISPROVEN;
            }
            if (plies <= 1) {
                zone.addEverything();
            }
            picker.listEmptyCells(zone::contains);
        }
        tactics.keepLegal(start);
        if (moves.size() == start) {
            // Any move loses. The likeliest is searched all the same, to give the line its end.
            picker.listEmptyCells();
            tactics.keepLegal(start);
            picker.score(start);
            moves.pickBest(start, moves.size());
            moves.truncate(start + 1);
        }
        return 0;
    }

    /** The mover wants one of the two numbers to reach 0: "own" is that one, and "other" is the opponent's. */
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
            // Staying with a child a little past the runner-up saves going back and forth between them.
            int childOwnLimit = Math.min(ownLimit, secondOwn + secondOwn / 4 + 1);
            int childOtherLimit = otherLimit - other + (attacking ? disproof(children[best]) : proof(children[best]));
            board.play(moves.cell(best));
            long numbers = attacking ? expand(childOwnLimit, childOtherLimit) : expand(childOtherLimit, childOwnLimit);
            board.undo();
            children[best] = numbers;
        }
    }

    /** A move that has not been seen starts out as hard as its ordering score is low. */
    private void estimateChildren(int start, int end, boolean attacking) {
        if (children.length < end) {
            children = Arrays.copyOf(children, 2 * end);
        }
        picker.score(start);
        moves.sort(start);
        if (attacking) {
            efforts.enter();
        }
        for (int i = start; i < end; i++) {
            long known = table.get(board.keyAfter(moves.cell(i)));
            int gap = moves.score(start) - moves.score(i);
            children[i] = known != 0
                    ? known
                    : attacking
                            ? numbers(efforts.of(moves.cell(i), gap), 1, 0)
                            : numbers(1, 1 + gap / MoveOrdering.SCALE, 0);
        }
    }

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
            efforts.learn(mainMove);
        }
        return children[chosen] + 1;
    }
}
