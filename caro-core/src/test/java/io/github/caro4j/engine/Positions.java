package io.github.caro4j.engine;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.End;
import io.github.caro4j.Mark;
import io.github.caro4j.Position;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small, sharp positions, and the rules to try them under. */
public final class Positions {
    static final RuleSet GRAVITY = RuleSet.of("connect-four", run -> run.length() >= 4)
            .with(Restriction.of(
                    "gravity",
                    (position, side, x, y) -> y + 1 < position.height() && position.at(x, y + 1) == Mark.EMPTY));

    /** A win can depend on cells beyond any table's reach. */
    static final RuleSet FOUR_OR_SEVEN =
            RuleSet.of("four-or-seven", run -> (run.length() == 4 || run.length() == 7) && run.ends(End.OPEN) > 0);

    public static final List<RuleSet> RULES = Stream.concat(
                    Samples.playableRules().stream(),
                    Stream.of(
                            GRAVITY,
                            FOUR_OR_SEVEN,
                            RuleSet.RENJU,
                            RuleSet.OMOK,
                            RuleSet.FREESTYLE.with(Restriction.noDoubleThree()),
                            RuleSet.CARO.with(Restriction.noDoubleThree()),
                            RuleSet.CARO.with(Restriction.renjuFouls()),
                            Samples.TIC_TAC_TOE.with(Restriction.pro())))
            .toList();

    private Positions() {}

    public static Board sharp(Random random) {
        return sharp(Samples.pick(random, RULES), 6 + random.nextInt(4), 6 + random.nextInt(3), random);
    }

    /** An unfinished position after random moves, most of them chosen so as to leave no win in one. */
    static Board sharp(RuleSet rules, int width, int height, Random random) {
        Board board = Samples.start(rules, width, height, random);
        int stones = random.nextInt(width * height * 2 / 3);
        for (int tries = 0; tries < 3 * stones && board.stoneCount() < stones; tries++) {
            Board next = board.play(Samples.pick(random, board.legalMoves()));
            if (!next.isOver()
                    && (winningCells(next, board.sideToMove()).isEmpty() || board.stoneCount() == stones - 1)) {
                board = next;
            }
        }
        return board;
    }

    static List<Cell> winningCells(Position position, Side side) {
        return cells(position).filter(cell -> position.wouldWin(side, cell)).toList();
    }

    static Stream<Cell> cells(Position position) {
        return IntStream.range(0, position.width() * position.height())
                .mapToObj(i -> new Cell(i % position.width(), i / position.width()));
    }

    static Board playOut(Board start, List<Cell> line) {
        Board board = start;
        for (Cell cell : line) {
            board = board.play(cell);
        }
        return board;
    }
}
