package io.github.caro4j.examples.cli;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Boards for the terminal, with some cells labelled. */
final class Drawing {
    private Drawing() {}

    /** The winning line stands in brackets. */
    static String of(Board board) {
        Map<Cell, String> labels = new HashMap<>();
        board.outcome()
                .ifPresent(outcome -> outcome.line().forEach(cell -> labels.put(cell, "[" + board.at(cell) + "]")));
        return of(board, labels);
    }

    static String of(Board board, Map<Cell, String> labels) {
        int pitch = Math.max(
                3, labels.values().stream().mapToInt(String::length).max().orElse(0));
        StringBuilder text = new StringBuilder("    ");
        for (int x = 0; x < board.width(); x++) {
            text.append(centred(new Cell(x, 0).toString().replace("1", ""), pitch));
        }
        for (int y = 0; y < board.height(); y++) {
            text.append(String.format(Locale.ROOT, "\n%3d ", y + 1));
            for (int x = 0; x < board.width(); x++) {
                text.append(centred(labels.getOrDefault(new Cell(x, y), symbol(board.at(x, y))), pitch));
            }
        }
        return text.toString().replaceAll("(?m) +$", "");
    }

    static String moves(List<Cell> cells) {
        return cells.stream().map(Cell::toString).collect(Collectors.joining(" "));
    }

    private static String symbol(Mark mark) {
        return mark == Mark.EMPTY ? "." : mark == Mark.WALL ? "#" : mark.name();
    }

    private static String centred(String text, int width) {
        int spare = width - text.length();
        return " ".repeat((spare + 1) / 2) + text + " ".repeat(spare / 2);
    }
}
