package io.github.caro4j.examples.desktop;

import io.github.caro4j.Side;
import io.github.caro4j.engine.Level;

/** The side that the computer plays, and how well. */
record Computer(Level level, Side side) {}
