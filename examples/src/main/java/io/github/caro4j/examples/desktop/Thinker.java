package io.github.caro4j.examples.desktop;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one search at a time off the event thread, and delivers its answer only if it is still wanted. */
final class Thinker {
    private final Executor eventThread;
    private @Nullable Thread current;

    Thinker(Executor eventThread) {
        this.eventThread = eventThread;
    }

    void think(Board board, Level level, Consumer<Cell> answer) {
        cancel();
        Thread thread = new Thread(
                () -> {
                    // A fresh engine, since a cancelled search may still be winding down in the last one.
                    Cell move = Engine.of(level).choose(board);
                    Thread self = Thread.currentThread();
                    eventThread.execute(() -> {
                        if (self.equals(current)) {
                            current = null;
                            answer.accept(move);
                        }
                    });
                },
                "caro-thinker");
        thread.setDaemon(true);
        current = thread;
        thread.start();
    }

    boolean isThinking() {
        return current != null;
    }

    void cancel() {
        if (current != null) {
            current.interrupt();
            current = null;
        }
    }
}
