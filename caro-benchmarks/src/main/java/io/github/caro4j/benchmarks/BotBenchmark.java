package io.github.caro4j.benchmarks;

import static io.github.caro4j.benchmarks.PlainBoard.AREA;
import static io.github.caro4j.benchmarks.PlainBoard.SIZE;

import io.github.caro4j.Board;
import io.github.caro4j.Mark;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Evaluation;
import io.github.caro4j.engine.SearchBoard;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * The time for the common tasks of a bot on 15x15. Each task has a baseline on a {@link PlainBoard}, whose name ends in
 * "Plain". Each invocation takes the next of many positions, so that the branches are harder to predict.
 */
public class BotBenchmark extends Defaults {
    private static final int POSITIONS = 512;

    private static final Board EMPTY = Board.empty(RuleSet.FREESTYLE, SIZE);

    /** The number of stones in each position. It must be even, because the baseline has X to move. */
    @Param("24")
    public int stones;

    private final Random random = new Random(1);
    private final int[] cells = new int[AREA];
    private final float[] planes = new float[3 * AREA];
    private final SearchBoard searchBoard = SearchBoard.of(EMPTY);
    private List<int[]> openings;
    private List<Board> boards;
    private List<MutableBoard> mutableBoards;
    private List<PlainBoard> plainBoards;
    private int next;

    @Setup
    public void load() throws IOException {
        openings = Games.beginnings(games, SIZE, stones, POSITIONS).toList();
        boards = openings.stream()
                .map(moves -> Games.replay(moves, RuleSet.FREESTYLE, SIZE).board())
                .toList();
        mutableBoards = boards.stream().map(Board::toMutable).toList();
        plainBoards = boards.stream().map(PlainBoard::new).toList();
        Games.checked(
                Arrays.hashCode(planes()), Arrays.hashCode(plainBoards.get(0).planes(planes)));
    }

    private <T> T next(List<T> positions) {
        return positions.get(next++ & (POSITIONS - 1));
    }

    @Benchmark
    public int playout() {
        MutableBoard board = next(mutableBoards);
        int moves = 0;
        for (; !board.isOver(); moves++) {
            board.play(board.randomMove(random));
        }
        for (int i = 0; i < moves; i++) {
            board.undo();
        }
        return moves;
    }

    @Benchmark
    public int playoutOnCopy() {
        MutableBoard board = next(boards).toMutable();
        while (!board.isOver()) {
            board.play(board.randomMove(random));
        }
        return board.stoneCount();
    }

    @Benchmark
    public int playoutPlain() {
        return next(plainBoards).playout(random, cells);
    }

    /** Plays the moves of a game, evaluates the position after each, and takes them back. */
    @Benchmark
    public int evaluate() {
        int sum = 0;
        for (int move : next(openings)) {
            searchBoard.play(move & 255, move >>> 8);
            sum += searchBoard.evaluate();
        }
        for (int i = 0; i < stones; i++) {
            searchBoard.undo();
        }
        return sum;
    }

    /** The baseline evaluates each position from scratch. */
    @Benchmark
    public int evaluateAfresh() {
        int sum = 0;
        Board board = EMPTY;
        for (int move : next(openings)) {
            board = board.play(Games.cell(move));
            sum += Evaluation.of(board);
        }
        return sum;
    }

    @Benchmark
    public long hash() {
        return next(boards).canonicalHash();
    }

    @Benchmark
    public long hashPlain() {
        return next(plainBoards).canonicalHash();
    }

    @Benchmark
    public float[] planes() {
        MutableBoard board = next(mutableBoards);
        Arrays.fill(planes, 0);
        setOnes(0, board.legalMoves(cells));
        setOnes(AREA, board.cells(Mark.X, cells));
        setOnes(2 * AREA, board.cells(Mark.O, cells));
        return planes;
    }

    private void setOnes(int plane, int count) {
        for (int i = 0; i < count; i++) {
            planes[plane + cells[i]] = 1;
        }
    }

    @Benchmark
    public float[] planesPlain() {
        return next(plainBoards).planes(planes);
    }
}
