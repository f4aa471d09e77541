package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Side;
import io.github.caro4j.engine.Level;
import java.util.Arrays;
import java.util.Optional;

/** The side that the computer plays, and how well. During an opening it is the colour that it holds for now. */
public record Computer(Level level, Side side) {
    /** A record keeps it under this tag, as {@link #toString} gives it. */
    public static final String TAG = "Computer";

    static Optional<Computer> parse(String text) {
        return Arrays.stream(Level.values())
                .flatMap(level -> Arrays.stream(Side.values()).map(side -> new Computer(level, side)))
                .filter(computer -> computer.toString().equals(text))
                .findAny();
    }

    @Override
    public String toString() {
        return side + " " + level;
    }
}
