package io.github.caro4j.examples.cli.options;

import io.github.caro4j.format.Problem;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Prints the first few problems of each kind, and only counts the rest. A database of games may have the same problem
 * in every game.
 */
public final class Warnings {
    private static final int SHOWN_OF_A_KIND = 5;

    private final Consumer<String> printer;
    private final Map<Problem.Kind, Long> counts = new EnumMap<>(Problem.Kind.class);

    /** For each kind that has too many problems, the line that sums up those that were not printed. */
    private final Map<Problem.Kind, String> totals = new EnumMap<>(Problem.Kind.class);

    Warnings(Consumer<String> printer) {
        this.printer = printer;
    }

    public void add(String where, List<Problem> problems) {
        for (Problem problem : problems) {
            long hidden = counts.merge(problem.kind(), 1L, Long::sum) - SHOWN_OF_A_KIND;
            if (hidden <= 0) {
                printer.accept(where + ": " + problem);
            } else {
                totals.put(problem.kind(), hidden + " more of one kind, the last in " + where + ": " + problem);
            }
        }
    }

    public void printTotals() {
        totals.values().forEach(printer);
    }
}
