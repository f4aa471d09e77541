package io.github.caro4j.examples.cli.options;

import io.github.caro4j.format.Problem;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Prints the first few problems of each kind and counts the rest, since a database may repeat one for every game. */
public final class Warnings implements AutoCloseable {
    private static final int SHOWN_OF_A_KIND = 5;

    private final Console console;
    private final Map<Problem.Kind, Long> counts = new EnumMap<>(Problem.Kind.class);
    private final Map<Problem.Kind, String> latest = new EnumMap<>(Problem.Kind.class);

    public Warnings(Console console) {
        this.console = console;
    }

    public void add(String where, List<Problem> problems) {
        for (Problem problem : problems) {
            if (counts.merge(problem.kind(), 1L, Long::sum) <= SHOWN_OF_A_KIND) {
                console.warn(where + ": " + problem);
            } else {
                latest.put(problem.kind(), where + ": " + problem);
            }
        }
    }

    @Override
    public void close() {
        latest.forEach((kind, warning) -> console.warn(
                (counts.getOrDefault(kind, 0L) - SHOWN_OF_A_KIND) + " more of one kind, the last in " + warning));
    }
}
