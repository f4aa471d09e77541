package io.github.caro4j.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import org.junit.jupiter.api.Test;

class StaticEvaluationTest {
    private final Board start = Game.parse("caro 15x15 h8 i9").board();
    private final PatternBoard board = new PatternBoard(start);
    private final StaticEvaluation evaluation = new StaticEvaluation(
            board,
            Evaluators.shipped(false).of(start, board),
            new SharedState(new TranspositionTable(1024), new CurrentlySearching(1), SearchParams.fitted(), 0, 0, 0));

    private int after(String moves) {
        board.undoTo(0);
        Cell.parseAll(moves).forEach(cell -> board.play(board.indexOf(cell)));
        return evaluation.ofPosition();
    }

    @Test
    void anErrorCarriesOverToPositionsThatShareOneOfTheLastTwoMoves() {
        int apart = after("g8 j10");
        int sharing = after("g7 j9");
        int same = after("g9 j9");
        evaluation.learn(200, 4 * Search.PLY);
        assertThat(after("g8 j10")).isEqualTo(apart);
        assertThat(after("g7 j9") - sharing).isPositive().isLessThan(after("g9 j9") - same);
    }

    @Test
    void anEstimateIsComparedWithTheMoversLastOnTheWayHere() {
        after("g8 j10");
        assertThat(evaluation.improves(5_000)).isTrue();
        board.play(board.indexOf(Cell.parse("a1")));
        board.play(board.indexOf(Cell.parse("a2")));
        assertThat(evaluation.improves(4_000)).isFalse();
        after("g7 j9 a1 a2");
        assertThat(evaluation.improves(4_000)).isTrue();
    }
}
