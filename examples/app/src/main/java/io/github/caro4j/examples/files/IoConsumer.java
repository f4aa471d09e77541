package io.github.caro4j.examples.files;

import java.io.IOException;

/** A {@link java.util.function.Consumer} that may throw an {@link IOException}, because it writes to a file. */
@FunctionalInterface
public interface IoConsumer<T> {
    void accept(T value) throws IOException;
}
