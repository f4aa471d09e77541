package io.github.caro4j.gomocup.internal.manager;

import io.github.caro4j.gomocup.internal.wire.BeyondAndroid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The processes that a child has started, as a launcher script starts its engine.
 *
 * <p>This goes beyond Android's API. There, the first call fails to link and only the child itself is killed.
 */
final class Descendants {
    private static final long FIRST_PAUSE_MILLIS = 5;
    private static final long LONGEST_PAUSE_MILLIS = 250;

    private final Process process;
    private final List<Runnable> killers = new ArrayList<>();
    private final Set<Long> known = new HashSet<>();

    Descendants(Process process) {
        this.process = process;
    }

    /**
     * They cannot be found once their parent has died, so they are noted for as long as it lives: at first often, since
     * most start early.
     */
    void watch() {
        try {
            for (long pause = FIRST_PAUSE_MILLIS;
                    process.isAlive();
                    pause = Math.min(LONGEST_PAUSE_MILLIS, pause * 3 / 2)) {
                note();
                Thread.sleep(pause);
            }
        } catch (InterruptedException stopped) {
            // The program is being killed.
        }
    }

    @BeyondAndroid
    synchronized void note() {
        try {
            for (ProcessHandle descendant : process.descendants().collect(Collectors.toList())) {
                if (known.add(descendant.pid())) {
                    killers.add(descendant::destroyForcibly);
                }
            }
        } catch (LinkageError | UnsupportedOperationException unavailable) {
            // There is nothing more that can be known on this platform.
        }
    }

    synchronized void kill() {
        killers.forEach(Runnable::run);
    }
}
