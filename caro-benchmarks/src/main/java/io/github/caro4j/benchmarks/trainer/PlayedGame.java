package io.github.caro4j.benchmarks.trainer;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A game of self-play, with what there is to learn from each position that was searched.
 *
 * @param game up to the last position that was searched
 * @param lessons for the game's last positions, oldest first
 */
record PlayedGame(Game game, List<Lesson> lessons) {
    /** The move that the search chose, and the chance that the side to move wins, as far as the rest of the game shows it. */
    record Lesson(Cell chosen, double target) {}

    static PlayedGame parse(String line) {
        String[] fields = line.split("\t", -1);
        List<Lesson> lessons = new ArrayList<>();
        for (int i = 1; i < fields.length; i += 2) {
            lessons.add(new Lesson(Cell.parse(fields[i]), Double.parseDouble(fields[i + 1])));
        }
        return new PlayedGame(Game.parse(fields[0]), lessons);
    }

    int firstPly() {
        return game.ply() + 1 - lessons.size();
    }

    /** One line, which {@link #parse} reads. */
    @Override
    public String toString() {
        return game
                + lessons.stream()
                        .map(lesson -> String.format(Locale.ROOT, "\t%s\t%.3f", lesson.chosen, lesson.target))
                        .collect(Collectors.joining());
    }
}
