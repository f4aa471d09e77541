package io.github.caro4j.benchmarks.trainer.selfplay;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.search.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A game of self-play, with what there is to learn from each position that was searched.
 *
 * @param game up to the last position that was searched
 * @param lessons for the game's last positions, oldest first
 */
public record PlayedGame(Game game, List<Lesson> lessons) {
    /**
     * How much of a position's target is that of the next, and not its own search's value: the lambda of TD learning.
     */
    private static final double HINDSIGHT = 0.85;

    /** The move that the search chose, and its value. */
    public record Lesson(Cell chosen, int value) {}

    public static PlayedGame parse(String line) {
        String[] fields = line.split("\t", -1);
        List<Lesson> lessons = new ArrayList<>();
        for (int i = 1; i < fields.length; i += 2) {
            lessons.add(new Lesson(Cell.parse(fields[i]), Integer.parseInt(fields[i + 1])));
        }
        return new PlayedGame(Game.parse(fields[0]), lessons);
    }

    public int firstPly() {
        return game.ply() + 1 - lessons.size();
    }

    /** For each lesson, the chance that the side to move wins, as far as the rest of the game shows it. */
    public double[] targets() {
        List<Move> moves = game.history().moves();
        double[] targets = new double[lessons.size()];
        for (int i = targets.length - 1; i >= 0; i--) {
            Lesson lesson = lessons.get(i);
            double own = sigmoid((double) lesson.value / Evaluator.VALUE_SCALE);
            boolean trustsNext = i + 1 < targets.length
                    && moves.get(firstPly() + i).cell().equals(lesson.chosen)
                    && !Values.isDecided(lesson.value);
            targets[i] = trustsNext ? (1 - HINDSIGHT) * own + HINDSIGHT * (1 - targets[i + 1]) : own;
        }
        return targets;
    }

    /** One line, which {@link #parse} reads. */
    @Override
    public String toString() {
        return game
                + lessons.stream()
                        .map(lesson -> "\t" + lesson.chosen + "\t" + lesson.value)
                        .collect(Collectors.joining());
    }

    /** StrictMath, since Math may round differently from one machine to the next. */
    public static double sigmoid(double x) {
        return 1 / (1 + StrictMath.exp(-x));
    }
}
