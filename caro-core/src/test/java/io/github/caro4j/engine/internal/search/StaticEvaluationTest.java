package io.github.caro4j.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import java.util.List;
import org.junit.jupiter.api.Test;

class StaticEvaluationTest {
    private final Board start = Game.parse("caro 15x15 h8 i9").board();
    private final PatternBoard board = new PatternBoard(start);
    private final Evaluator evaluator = Evaluators.shipped(true).of(start, board);
    private final CorrectionHistory corrections = new CorrectionHistory();
    private final TranspositionTable table = new TranspositionTable(1024);
    private final StaticEvaluation evaluation = new StaticEvaluation(
            board,
            evaluator,
            new SharedState(table, corrections, new CurrentlySearching(1), SearchParams.fitted(), 0, 0, 0));

    private int after(String moves) {
        board.undoTo(0);
        Cell.parseAll(moves).forEach(cell -> board.play(board.indexOf(cell)));
        evaluation.enter(0);
        return evaluation.ofPosition();
    }

    @Test
    void anErrorCarriesOverToPositionsThatShareOneOfTheLastTwoMoves() {
        int apart = after("g8 j10");
        int sharing = after("g7 j9");
        int same = after("g9 j9");
        corrections.learn(board, 200, 4 * Search.PLY);
        assertThat(after("g8 j10")).isEqualTo(apart);
        assertThat(after("g7 j9") - sharing).isPositive().isLessThan(after("g9 j9") - same);
    }

    @Test
    void anErrorFadesFromOneSearchToTheNext() {
        after("g9 j9");
        corrections.learn(board, 100, 3 * Search.PLY);
        assertThat(corrections.of(board)).isEqualTo(1_200);
        corrections.beginSearch();
        assertThat(corrections.of(board)).isEqualTo(900);
    }

    @Test
    void whatTheTableStoresGivesTheSameAnswersAsTheEvaluator() {
        for (String moves : List.of("g8", "g8 j10", "g8 a1 f8", "g8 a1 h9 a2 g9 o1", "g8 a1 f8 o15")) {
            int value = after(moves);
            int margin = evaluation.futilityMargin(16 * Search.PLY, false);
            assertThat(margin).isCloseTo(SearchParam.FUTILITY_STEP.fitted * evaluator.risk(), withinPercentage(15));
            table.store(board.key(), 1, -5, -40, TranspositionTable.UPPER, evaluation.toStore());
            after("o1");
            board.undoTo(0);
            Cell.parseAll(moves).forEach(cell -> board.play(board.indexOf(cell)));
            evaluation.enter(TranspositionTable.evaluation(table.probe(board.key())));
            assertThat(evaluation.toStore()).isPositive();
            assertThat(evaluation.ofPosition()).isEqualTo(value);
            assertThat(evaluation.futilityMargin(16 * Search.PLY, false)).isEqualTo(margin);
        }
    }
}
