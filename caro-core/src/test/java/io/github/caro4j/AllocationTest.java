package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AllocationTest {
    private static final int GAMES = 1_000;
    private static final Random RANDOM = new Random(1);

    @ParameterizedTest
    @ValueSource(strings = {"caro", "renju", "standard+3-3-ban", "caro+pro", "renju+long-pro"})
    void aMutableBoardAllocatesNothing(String rules) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        MutableBoard board = Board.empty(RuleSet.named(rules), 15).toMutable();
        List<Cell> moves = Cell.parseAll("h8 a1 l8 a3 i8 a5 j8 a7 k8");
        int[] cells = new int[15 * 15];
        assertThat(playAndTakeBack(board, moves, cells)).isTrue();

        long before = thread.getCurrentThreadAllocatedBytes();
        for (int game = 0; game < GAMES; game++) {
            playAndTakeBack(board, moves, cells);
        }
        // The smallest object has 16 bytes. The JVM itself may take a few when it compiles.
        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(8 * GAMES);
    }

    private static boolean playAndTakeBack(MutableBoard board, List<Cell> moves, int[] cells) {
        for (int ply = 0; ply < moves.size(); ply++) {
            board.candidates(2, cells);
            board.legalMoves(cells);
            board.cells(Mark.X, cells);
            board.canonicalHash();
            board.play(board.randomMove(RANDOM));
            board.undo();
            board.play(moves.get(ply).x(), moves.get(ply).y());
        }
        boolean won = board.winner().isPresent();
        for (int ply = 0; ply < moves.size(); ply++) {
            board.undo();
        }
        return won;
    }
}
