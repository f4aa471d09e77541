package io.github.caro4j.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.sun.management.ThreadMXBean;
import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Solver;
import io.github.caro4j.engine.Threats;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTest {
    private static final Limits AMPLE = Limits.ofNodes(1_000_000);

    private static Puzzle in(String game) {
        return Puzzle.of(Game.parse(game).board(), AMPLE).orElseThrow();
    }

    @Test
    void theStoredTextReadsBack() {
        String text = "caro 9x9 x=a1,b1,c1,d1 solution=e1 difficulty=1";
        assertThat(Puzzle.parse(text)).isEqualTo(in("caro 9x9 x=a1,b1,c1,d1")).hasToString(text);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "caro 9x9 x=a1,b1,c1,d1|is not a puzzle",
                "caro 9x9 x=a1,b1,c1,d1 solution=e1 difficulty=11|is not a puzzle",
                "caro 9x9 x=a1,b1,c1,d1 solution=f1 difficulty=1|no win by fours",
                "caro 9x9 x=a1,b1,c1,d1 solution=a1 difficulty=1|a1",
                "caro 9x9 x=c1,d1 solution=e1,a9,f1,b9,g1 difficulty=1|no win by fours",
                // O does not block the four.
                "freestyle 15x15 x=h8,i8,j8 o=g8,o1,a15 solution=k8,b2,l8 difficulty=1|no win by fours",
                // O could win at e1 instead of blocking.
                "freestyle 15x15 x=h8,i8,j8 o=a1,b1,c1,d1 solution=k8,g8,l8 difficulty=1|no win by fours",
                // The line wins after O's block at l8, but O has a block at m8 that spoils X's next four too.
                "caro 15x15 x=h8,i8,j8,m7,m6,m5 o=g8,a3 solution=k8,l8,m8,m9,m4 difficulty=1|no win by fours"
            })
    void aWrongTextIsRefused(String text, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Puzzle.parse(text))
                .withMessageContaining(cause);
    }

    /** Each search copies the board, so on a large board the allocated memory shows how many searches ran. */
    private static long bytesAllocatedBy(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    @Test
    void gradingHundredsOfFoursTakesFewSearchesAndNoneOnceTheTimeIsUp() {
        Board.Builder builder = Board.builder(RuleSet.FREESTYLE, 128, 128);
        for (int row = 0; row < 400; row++) {
            for (int i = 0; i < 4; i++) {
                builder.put(new Cell(row % 17 * 7 + i, row / 17 * 5), i == 0 && row > 1 ? Mark.O : Mark.X);
            }
        }
        Board board = builder.sideToMove(Side.X).build();
        Limits noTime = Limits.ofTime(Duration.ofNanos(1));
        assertThat(Puzzle.of(board, noTime)).isPresent();
        Cell four = Threats.of(board).fours(Side.X).get(10);
        long ofOneSearch = bytesAllocatedBy(() -> Solver.byFours(board, four, Limits.ofNodes(500)));
        long ofThreats = bytesAllocatedBy(() -> Threats.of(board).fours(Side.X));
        assertThat(bytesAllocatedBy(() -> Puzzle.of(board, noTime))).isLessThan(ofThreats + 3 * ofOneSearch);
        assertThat(bytesAllocatedBy(() -> Puzzle.of(board, AMPLE))).isLessThan(ofThreats + 50 * ofOneSearch);
    }

    @Test
    void eitherEndOfAnOpenThreeIsRight() {
        Puzzle puzzle = in("freestyle 15x15 x=h8,i8,j8");
        assertThat(Cell.parseAll("g8 k8 f8 a1"))
                .map(move -> puzzle.attempt(move, AMPLE).verdict().name())
                .containsExactly("RIGHT", "RIGHT", "WRONG", "WRONG");
    }

    @Test
    void aFasterWinByThreesIsAnotherWin() {
        Puzzle puzzle = in("freestyle 15x15 h8 i7 h7 h6 i8 j8 g5 j9 j7 h9 k9 i10 g8 f9 k8 f8 f6");
        Attempt attempt = puzzle.attempt(Cell.parse("e9"), AMPLE);
        assertThat(attempt.verdict()).isEqualTo(Attempt.Verdict.OTHER_WIN);
        assertThat(attempt.reply()).isEmpty();
        assertThat(attempt.next()).isEmpty();
    }

    @Test
    void aWinByThreesThatIsSlowerThanTheSolutionIsWrong() {
        Puzzle puzzle = in("freestyle 15x15 x=h8,i8,j8,c3,d3");
        assertThat(Solver.prove(puzzle.board(), Cell.parse("e3"), AMPLE).line()).hasSize(5);
        assertThat(puzzle.attempt(Cell.parse("e3"), AMPLE).verdict()).isEqualTo(Attempt.Verdict.WRONG);
    }

    @Test
    void aSearchThatRunsOutGivesNoVerdict() {
        Puzzle puzzle = in("freestyle 15x15 x=a1,b1,c1,d2,d3,e4,f4 o=o15");
        assertThatIllegalStateException()
                .isThrownBy(() -> puzzle.attempt(puzzle.solution().get(0), Limits.ofNodes(1)))
                .withMessageContaining("ran out");
    }

    @Test
    void longerWinsAndMoreWrongFoursAreHarder() {
        String win = "freestyle 19x19 x=a1,b1,c1,d2,d3,e4,f4";
        assertThat(List.of("freestyle 15x15 x=a1,b1,c1,d1", win, win + ",a19,b19,c19,s19,s18,s17,s1,r1,q1"))
                .map(game -> in(game).difficulty())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void aCombinationOfAGameCountsOnce() {
        assertThat(Puzzle.findIn(Game.parse("freestyle 15x15 h8 a1 i8 o1 j8 a15 k8 o15 l8"), AMPLE))
                .singleElement()
                .satisfies(puzzle -> assertThat(puzzle.board().stoneCount()).isEqualTo(6));
    }
}
