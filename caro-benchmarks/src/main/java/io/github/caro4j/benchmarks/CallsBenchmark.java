package io.github.caro4j.benchmarks;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Symmetry;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Evaluation;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.SearchBoard;
import io.github.caro4j.engine.Solver;
import io.github.caro4j.engine.Threats;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Shows how much the cost of a call depends on the board's size and on the rules. Every case has the same stones in the
 * middle of the board. The baseline is the same call under Caro on 15x15. For threats and explanations, the baseline is
 * the evaluation of the same position.
 */
public class CallsBenchmark extends Defaults {
    /** A game on 15x15. It is quiet after 24 stones, and after 80 the side to move faces a threat. */
    private static final String GAME =
            "h8 g7 h6 h9 g6 i8 j7 i6 i7 g9 f9 g10 g11 f7 f11 i10 e6 h10 f10 i11 d6 f6 f8 f12 j10 h12 i12 "
                    + "j9 h11 e11 k9 f4 f5 d7 h7 e5 l10 j8 k12 k7 k10 h4 m10 n10 d8 l12 k13 k11 l11 j13 l8 l9 n9 o8 "
                    + "d4 e10 e12 k5 c9 i3 m7 o5 e7 g3 b10 a11 m5 i4 i1 h3 e4 c2 k3 j4 k4 j2 k1 j6 f2 j3";

    /** The calls that are timed. */
    @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
    public enum Call {
        UNDO(Game::undo),
        TO_MUTABLE(game -> game.board().toMutable()),
        TRANSFORM(game -> game.board().transform(Symmetry.ROTATE_90)),
        REBUILD(game -> game.board().toBuilder().build()),
        STONES(game -> game.board().cells(Mark.X)),
        LEGAL_MOVES(game -> game.board().legalMoves()),
        CANONICAL(game -> game.board().canonical(new Cell(7, 7))),
        CANONICAL_HASH(game -> game.board().canonicalHash()),
        EVALUATION(game -> Evaluation.of(game.board())),
        THREATS(game -> Threats.of(game.board())),
        EXPLANATION(game -> Explanation.of(
                game.undo().board(), game.history().last().orElseThrow().cell())),
        SEARCH_BOARD(game -> SearchBoard.of(game.board())),
        BY_FOURS(game -> Solver.byFours(game.board(), Limits.ofNodes(10_000))),
        STRENGTH_3(game -> Engine.builder().strength(3).build().choose(game.board())),
        STRENGTH_12(game -> Engine.builder().strength(12).build().choose(game.board()));

        private final Function<Game, Object> function;

        Call(Function<Game, Object> function) {
            this.function = function;
        }
    }

    @Param
    public Call call = Call.UNDO;

    @Param({"15", "128"})
    public int size;

    /** The name of a preset, or no-corner for Caro with a restriction of the user's own. */
    @Param({"caro", "renju", "no-corner"})
    public String rules = "";

    @Param({"24", "80"})
    public int stones;

    private Game game;

    @Setup
    public void load() {
        RuleSet ruleSet = rules.equals("no-corner")
                ? RuleSet.CARO.with(Restriction.of(rules, (position, side, x, y) -> x == 0 && y == 0))
                : RuleSet.named(rules);
        game = Game.start(ruleSet, size);
        for (Cell move : Cell.parseAll(GAME).subList(0, stones)) {
            game = game.play(move.x() + (size - 15) / 2, move.y() + (size - 15) / 2);
        }
    }

    @Benchmark
    public Object time() {
        return call.function.apply(game);
    }
}
