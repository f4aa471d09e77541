package io.github.caro4j.benchmarks;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Symmetry;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Evaluation;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.SearchBoard;
import io.github.caro4j.engine.Solver;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Shows how much the cost of a call depends on the board's size and on the rules. Every case has the same stones in the
 * middle of the board. The baseline is the same call under Caro on 15x15.
 */
public class CallsBenchmark extends Defaults {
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

    /** A game on 15x15. The default is a quiet middle game of 24 stones. */
    @Param("h8 g7 h6 h9 g6 i8 j7 i6 i7 g9 f9 g10 g11 f7 f11 i10 e6 h10 f10 i11 d6 f6 f8 f12")
    public String moves = "";

    private Game game;

    @Setup
    public void load() {
        RuleSet ruleSet = rules.equals("no-corner")
                ? RuleSet.CARO.with(Restriction.of(rules, (position, side, x, y) -> x == 0 && y == 0))
                : RuleSet.named(rules);
        game = Game.start(ruleSet, size);
        for (Cell move : Cell.parseAll(moves)) {
            game = game.play(move.x() + (size - 15) / 2, move.y() + (size - 15) / 2);
        }
    }

    @Benchmark
    public Object time() {
        return call.function.apply(game);
    }
}
