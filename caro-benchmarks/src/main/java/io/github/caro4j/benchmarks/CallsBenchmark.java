package io.github.caro4j.benchmarks;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.Symmetry;
import io.github.caro4j.engine.Threats;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Shows how much the cost of a call depends on the board's size and on the rules. Every case has the same 24 stones in
 * the middle of the board. The baseline is the same call under Caro on 15x15.
 */
public class CallsBenchmark extends Defaults {
    private static final int POSITIONS = 512;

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
        THREATS(game -> Threats.of(game.board()).fours(Side.X));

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

    private List<Game> positions;
    private int next;

    @Setup
    public void load() throws IOException {
        RuleSet ruleSet = rules.equals("no-corner")
                ? RuleSet.CARO.with(Restriction.of(rules, (position, side, x, y) -> x == 0 && y == 0))
                : RuleSet.named(rules);
        int margin = (size - 15) / 2;
        positions = Games.beginnings(games, 15, 24, POSITIONS)
                .map(moves -> Arrays.stream(moves)
                        .map(move -> move + (margin << 8 | margin))
                        .toArray())
                .map(moves -> Games.replay(moves, ruleSet, size))
                .toList();
    }

    @Benchmark
    public Object time() {
        return call.function.apply(positions.get(next++ & (POSITIONS - 1)));
    }
}
