package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.Arrays;

/**
 * Generates a node's moves in two stages: first the best few, and the rest only if the search gets that far. Scoring
 * the moves is much of a node's cost, and iterative deepening visits most nodes again, so the best few moves of each
 * position are cached.
 */
final class MoveLists {
    /** A move whose ordering score is further than this below the best is never among the best few. */
    static final int WIDEST_GAP = 6 * MoveOrdering.SCALE;

    /** Cells that are not candidates are searched too, if the board has no more than this many. */
    private static final int FEW_IDLE_CELLS = 32;

    /** The number of ints that one position takes in the cache. */
    private static final int SLOT = 20;

    private static final int FIRST_SLOTS = 1 << 9;
    private static final int MOST_SLOTS = 1 << 15;

    private final PatternBoard board;
    private final Tactics tactics;
    private final MoveStack moves;
    private final MovePicker picker;

    private long[] keys = new long[FIRST_SLOTS];

    /**
     * The cache. A slot's first int is twice the number of moves, plus 1 if they answer a three. The moves follow, with
     * their scores.
     */
    private int[] lists = new int[SLOT * FIRST_SLOTS];

    private int stored;

    MoveLists(Tactics tactics, MovePicker picker) {
        this.tactics = tactics;
        this.picker = picker;
        board = tactics.board;
        moves = tactics.moves;
    }

    /**
     * Lists the best few moves and the transposition table's move, with scores. Returns whether the side to move has to
     * answer a three.
     */
    boolean listBest(int tableMove) {
        int start = moves.size();
        int slot = slot();
        if (keys[slot] == board.key() && lists[SLOT * slot] != 0) {
            moves.addScored(lists, SLOT * slot + 1, lists[SLOT * slot] >> 1);
        } else {
            slot = listAndRemember();
        }
        if (board.isEmpty(tableMove) && !moves.contains(start, moves.size(), tableMove)) {
            moves.add(tableMove, Short.MIN_VALUE / 2);
        }
        return (lists[SLOT * slot] & 1) != 0;
    }

    /** Lists the best few moves, stores them in the cache, and returns their slot. */
    private int listAndRemember() {
        int start = moves.size();
        boolean answering = tactics.listAnswersToThree();
        if (!answering) {
            listCandidates();
        }
        picker.score(start);
        moves.keepBest(start, SLOT - 1, WIDEST_GAP);
        if (keys.length < MOST_SLOTS && ++stored > keys.length / 2) {
            grow();
        }
        int slot = slot();
        keys[slot] = board.key();
        lists[SLOT * slot] = 2 * (moves.size() - start) + (answering ? 1 : 0);
        moves.copyInto(start, lists, SLOT * slot + 1);
        return slot;
    }

    /**
     * Adds the moves that are not yet in the list that begins at {@code start}, with scores.
     *
     * @param stuck whether none of the best moves was legal, so that every empty cell must be considered
     */
    void listRest(int start, boolean stuck) {
        int middle = moves.size();
        if (!tactics.listAnswersToThree()) {
            listCandidates();
            if (stuck || picker.needsIdleMoves(middle, FEW_IDLE_CELLS)) {
                picker.listIdleCells();
            }
        }
        moves.keepIf(middle, cell -> !moves.contains(start, middle, cell));
        if (moves.size() > middle) {
            picker.score(middle);
        }
    }

    /** An opaque restriction may forbid most candidates, and the illegal ones must not crowd out the legal ones. */
    private void listCandidates() {
        int start = moves.size();
        picker.listCandidates();
        if (board.legality.isOpaque()) {
            tactics.keepLegal(start);
        }
    }

    private int slot() {
        return (int) (board.key() >>> 32) & (keys.length - 1);
    }

    /**
     * Doubles the cache. Each entry is copied to both slots where it may now belong, which is safe because a lookup
     * compares the keys.
     */
    private void grow() {
        keys = Arrays.copyOf(keys, 2 * keys.length);
        lists = Arrays.copyOf(lists, 2 * lists.length);
        System.arraycopy(keys, 0, keys, keys.length / 2, keys.length / 2);
        System.arraycopy(lists, 0, lists, lists.length / 2, lists.length / 2);
    }
}
