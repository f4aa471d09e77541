package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.Arrays;

/**
 * Lists a node's moves in two stages: the best few, and the rest if a search gets that far. Iterative deepening comes
 * back to most nodes, and scoring is much of what a node costs, so the best few are remembered.
 */
final class MoveLists {
    /** No move that trails the best by more is among the best few. */
    static final int WIDEST_GAP = 6 * MoveOrdering.SCALE;

    /** Up to so many cells that make nothing are listed with the rest. */
    private static final int FEW_IDLE_CELLS = 32;

    private static final int SLOT = 20;
    private static final int FIRST_SLOTS = 1 << 9;
    private static final int MOST_SLOTS = 1 << 15;

    private final PatternBoard board;
    private final Tactics tactics;
    private final MoveStack moves;
    private final MovePicker picker;

    private long[] keys = new long[FIRST_SLOTS];

    /** By slot: twice the number of moves, plus 1 if they answer a three, and then the moves with their scores. */
    private int[] lists = new int[SLOT * FIRST_SLOTS];

    private int stored;

    MoveLists(Tactics tactics, MovePicker picker) {
        this.tactics = tactics;
        this.picker = picker;
        board = tactics.board;
        moves = tactics.moves;
    }

    /** Lists the best few and the hint, with scores, and tells whether the side to move has to answer a three. */
    boolean listBest(int hint) {
        int start = moves.size();
        int slot = slot();
        if (keys[slot] == board.key() && lists[SLOT * slot] != 0) {
            moves.addScored(lists, SLOT * slot + 1, lists[SLOT * slot] >> 1);
        } else {
            slot = listAndRemember();
        }
        if (board.isEmpty(hint) && !moves.contains(start, moves.size(), hint)) {
            moves.add(hint, Short.MIN_VALUE / 2);
        }
        return (lists[SLOT * slot] & 1) != 0;
    }

    /** Returns the slot. */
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
     * Adds the moves that are not yet listed from {@code start} on, with scores.
     *
     * @param stuck whether none of the best was legal, so that any cell has to do
     */
    void listRest(int start, boolean stuck) {
        int middle = moves.size();
        if (!tactics.listAnswersToThree()) {
            listCandidates();
            if (stuck || picker.needsIdleMoves(middle, FEW_IDLE_CELLS)) {
                picker.listEmptyCells(cell -> !board.isCandidate(cell));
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

    /** Each list stands in all the slots where it may now belong, and the keys tell which is right. */
    private void grow() {
        keys = Arrays.copyOf(keys, 2 * keys.length);
        lists = Arrays.copyOf(lists, 2 * lists.length);
        System.arraycopy(keys, 0, keys, keys.length / 2, keys.length / 2);
        System.arraycopy(lists, 0, lists, lists.length / 2, lists.length / 2);
    }
}
