package io.github.caro4j.gomocup;

import io.github.caro4j.gomocup.internal.wire.BeyondAndroid;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Keeps track of the processes that a program starts, so that they can be killed with it. For example, the program may
 * be a script that starts the real engine.
 *
 * <p>Android has no {@code ProcessHandle}. There the call fails to link, and only the program itself is killed.
 */
final class Descendants {
    private static final long FIRST_PAUSE_MILLIS = 5;
    private static final long LONGEST_PAUSE_MILLIS = 250;

    private final Process process;

    /** For each process id, the action that kills the process. This field must not name a type that Android lacks. */
    private final Map<Long, Runnable> killers = new HashMap<>();

    Descendants(Process process) {
        this.process = process;
    }

    /**
     * Looks for new descendants for as long as the program runs, because they cannot be found after their parent has
     * died. It looks most often at the beginning, when most of them start.
     */
    void watch() {
        try {
            for (long pause = FIRST_PAUSE_MILLIS; process.isAlive(); ) {
                remember();
                Thread.sleep(pause);
                pause = Math.min(LONGEST_PAUSE_MILLIS, pause * 3 / 2);
            }
        } catch (InterruptedException stopped) {
            // The program is being killed.
        }
    }

    @BeyondAndroid
    synchronized void remember() {
        try {
            for (ProcessHandle descendant : process.descendants().collect(Collectors.toList())) {
                killers.putIfAbsent(descendant.pid(), descendant::destroyForcibly);
            }
        } catch (LinkageError | UnsupportedOperationException unavailable) {
            // This platform cannot list the descendants of a process.
        }
    }

    synchronized void kill() {
        killers.values().forEach(Runnable::run);
    }
}
