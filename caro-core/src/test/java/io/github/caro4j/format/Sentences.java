package io.github.caro4j.format;

import java.util.List;

final class Sentences {
    private Sentences() {}

    static List<String> of(List<Problem> problems) {
        return problems.stream().map(Problem::toString).toList();
    }
}
