package io.github.caro4j.engine;

import io.github.caro4j.Cell;
import io.github.caro4j.Refusal;
import io.github.caro4j.Restriction;
import io.github.caro4j.Side;
import io.github.caro4j.internal.bits.Direction;
import io.github.caro4j.internal.bits.Fouls;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the lines that make a move a double four or a double three. Fouls have their own definition of fours and
 * threes, which does not depend on the win rule. So this class asks the foul test itself, and not a
 * {@link ThreatFinder}.
 */
final class FoulLines {
    private FoulLines() {}

    /** Returns the fours of a double four or the threes of a double three. Other refusals have no such lines. */
    static List<Threat> of(TrialBoard board, Cell cell, Refusal refusal) {
        Side side = board.start.sideToMove();
        int own = TrialBoard.markOf(side);
        Fouls fouls = board.fouls();
        boolean byRenju = side == Side.X
                && board.start.rules().restrictions().contains(Restriction.renjuFouls())
                && fouls.underRenju(cell.x(), cell.y()) != Fouls.NONE;
        List<Threat> threats = new ArrayList<>();
        for (Direction line : TrialBoard.DIRECTIONS) {
            // Two gains with the same stones are one threat. With different stones, they are two fours in one line.
            Map<List<Cell>, List<Cell>> gainsByStones = new LinkedHashMap<>();
            for (int sign = -1; sign <= 1; sign += 2) {
                if (refusal == Refusal.DOUBLE_FOUR
                        ? fouls.makesFour(cell.x(), cell.y(), line, sign)
                        : refusal == Refusal.DOUBLE_THREE
                                && fouls.makesThree(own - 1, cell.x(), cell.y(), line, sign, !byRenju)) {
                    int gain = board.past(own, board.indexOf(cell), sign * board.step(line));
                    List<Cell> stones = board.run(side, board.indexOf(cell), gain, board.step(line));
                    stones.remove(board.cellAt(gain));
                    gainsByStones
                            .computeIfAbsent(List.copyOf(stones), any -> new ArrayList<>())
                            .add(board.cellAt(gain));
                }
            }
            gainsByStones.forEach((stones, gains) -> {
                Threat.Kind four = gains.size() == 2 ? Threat.Kind.OPEN_FOUR : Threat.Kind.FOUR;
                Threat.Kind kind = refusal == Refusal.DOUBLE_THREE ? Threat.Kind.THREE : four;
                threats.add(new Threat(side, kind, board.step(line), stones, List.copyOf(gains)));
            });
        }
        return threats;
    }
}
