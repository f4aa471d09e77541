package io.github.caro4j.gomocup.internal.brain;

import io.github.caro4j.gomocup.internal.wire.BeyondAndroid;
import java.time.Instant;
import java.util.Optional;

/** How long this JVM has run. Some judges charge that to a program's first move. */
final class StartUp {
    private StartUp() {}

    /**
     * It may be up to a second too long, since Linux gives the time of its boot in whole seconds. Zero where it is not
     * known.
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
