package io.github.caro4j.format;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a record says.
 *
 * @param ruleName may name rules that only the user knows
 * @param undone as in {@link GameLine}; only the text format has it
 * @param ending a result with a stated reason that no board could show, such as a resignation
 * @param claim a result that the board may or may not bear out
 */
record Contents(
        @Nullable String ruleName,
        SetUp start,
        List<Move> moves,
        @Nullable List<Cell> undone,
        @Nullable Outcome ending,
        @Nullable Outcome claim,
        Map<String, String> tags) {

    static Contents of(GameLine line, @Nullable Outcome claim) {
        List<Move> moves = new ArrayList<>();
        for (Cell cell : line.moves()) {
            moves.add(new Move(line.start().sideAt(moves.size()), cell));
        }
        return new Contents(line.rules(), line.start(), moves, line.undone(), line.ending(), claim, Map.of());
    }

    Contents withTags(Map<String, String> newTags) {
        return new Contents(ruleName, start, moves, undone, ending, claim, newTags);
    }

    GameLine toLine(@Nullable Outcome newEnding) {
        return new GameLine(ruleName, start, GameLine.cells(moves), undone, newEnding);
    }

    /** The ending, unless it was taken back. */
    @Nullable
    Outcome endingInForce() {
        return undone == null ? ending : null;
    }

    void checkTurn(int ply) {
        Move move = moves.get(ply);
        if (move.side() != start.sideAt(ply)) {
            throw new IllegalArgumentException("move " + (ply + 1) + ": " + move.side() + " cannot play " + move.cell()
                    + ": it is " + move.side().opponent() + "'s turn");
        }
    }

    /** For the formats that do not store colours. */
    void checkAllTurns(Format format) {
        for (int ply = 0; ply < moves.size(); ply++) {
            if (moves.get(ply).side() != start.sideAt(ply)) {
                throw cannotHold(format, "move " + (ply + 1) + " (" + moves.get(ply) + "), which is out of turn");
            }
        }
    }

    static IllegalArgumentException cannotHold(Format format, String what) {
        return new IllegalArgumentException(format + " cannot hold " + what);
    }
}
