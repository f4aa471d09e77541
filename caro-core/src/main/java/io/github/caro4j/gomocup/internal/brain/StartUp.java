package io.github.caro4j.gomocup.internal.brain;

import io.github.caro4j.gomocup.internal.wire.BeyondAndroid;
import java.time.Instant;
import java.util.Optional;

/** Measures how long this JVM has been running. Some managers count that time as part of a program's first move. */
final class StartUp {
    private StartUp() {}

    /**
     * Returns the age of the JVM, or 0 if it is not known. The result may be up to a second too high, because Linux
     * reports its boot time in whole seconds.
     */
    @BeyondAndroid
    static long millis() {
        try {
            Optional<Instant> start = ProcessHandle.current().info().startInstant();
            return start.isPresent()
                    ? Math.max(0, System.currentTimeMillis() - start.get().toEpochMilli())
                    : 0;
        } catch (LinkageError | UnsupportedOperationException unavailable) {
            return 0;
        }
    }
}
