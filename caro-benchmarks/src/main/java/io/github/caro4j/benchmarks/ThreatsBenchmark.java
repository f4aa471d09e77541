package io.github.caro4j.benchmarks;

import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Evaluation;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Threats;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * The time to find all threats of a position, and to explain the move that was played in it. {@link Evaluation#of} is
 * the baseline. {@link Threats#of} computes all its lists at once, so reading them costs nothing more.
 */
public class ThreatsBenchmark extends Defaults {
    @Param({"caro", "renju"})
    public String rules = "";

    @Param({"15", "128"})
    public int size;

    @Param({"20", "80"})
    public int stones;

    /** Each element is the explanation of a move, which also holds the position before it. */
    private List<Explanation> moves;

    private int index;

    @Setup
    public void load() throws IOException {
        moves = Games.beginnings(games, 15, stones + 1, 300)
                .map(game -> Games.replay(game, RuleSet.named(rules), size))
                .filter(game -> game.ply() > stones)
                .map(game -> Explanation.of(
                        game.undo().board(), game.history().last().orElseThrow().cell()))
                .toList();
    }

    private Explanation next() {
        index = (index + 1) % moves.size();
        return moves.get(index);
    }

    @Benchmark
    public int evaluation() {
        return Evaluation.of(next().board());
    }

    @Benchmark
    public Threats threats() {
        return Threats.of(next().board());
    }

    @Benchmark
    public Explanation explanation() {
        Explanation known = next();
        return Explanation.of(known.board(), known.cell());
    }
}
