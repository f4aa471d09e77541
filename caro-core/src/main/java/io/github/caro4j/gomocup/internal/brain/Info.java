package io.github.caro4j.gomocup.internal.brain;

import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.gomocup.internal.wire.BeyondAndroid;
import io.github.caro4j.gomocup.internal.wire.CodedRules;
import io.github.caro4j.internal.text.Text;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Stores the settings that the manager sends with {@code INFO}, and works out the limits for each move from them. */
final class Info {
    private static final long UNLIMITED = Integer.MAX_VALUE;
    private static final long MIN_MEMORY = 16 << 20;

    private static final int MARGIN_MILLIS = 20;
    private static final long DEFAULT_TURN_MILLIS = 5_000;

    /**
     * The JVM's age is not known exactly. It may exceed the turn time by this much, and still count as start-up time.
     */
    private static final long AGE_TOLERANCE_MILLIS = 1_500;

    private final HostedBot host;
    private final LongSupplier startUpMillis;
    private boolean hasMoved;
    private String rule = "0";
    private @Nullable Long turnMillis;
    private long matchMillis = UNLIMITED;

    /** The last time_left from the manager. It takes priority over timeout_match, whichever of them came first. */
    private @Nullable Long millisLeft;

    private boolean movedSinceTimeLeft;

    /** The time used since the last time_left, or since the start of the game if none was sent. */
    private long millisSpent;

    private long nodes;
    private long depth;
    private @Nullable String pendingError;

    /** Whether the manager is Yixin-Board, which gives some values a different meaning. */
    boolean yixin;

    /** Yixin-Board's {@code show_detail}, from 0 to 3. It says how much of the analysis the user wants to see. */
    int detail;

    Info(HostedBot host, LongSupplier startUpMillis) {
        this.startUpMillis = startUpMillis;
        this.host = host;
    }

    /**
     * Stores a setting. The protocol allows no reply to INFO, so a bad value is reported at the next request for a
     * move.
     */
    void set(String key, String value) {
        try {
            switch (key) {
                case "RULE" -> rule = value;
                case "TIMEOUT_TURN" -> turnMillis = Math.min(UNLIMITED, number(value, 0));
                case "TIMEOUT_MATCH" -> matchMillis = number(value, 0) == 0 ? UNLIMITED : number(value, 0);
                case "TIME_LEFT" -> {
                    millisLeft = Math.max(0, number(value, Long.MIN_VALUE));
                    millisSpent = 0;
                    movedSinceTimeLeft = false;
                }
                case "MAX_MEMORY" -> checkMemory(number(value, 0));
                case "MAX_NODE" -> nodes = yixin && value.equals("-1") ? 0 : number(value, 0);
                case "SHOW_DETAIL" -> detail = value.matches("[1-3]") ? Integer.parseInt(value) : 0;
                case "THREAD_NUM" -> host.useThreads(optionalCount(value));
                case "HASH_SIZE" -> host.useKilobytes(optionalCount(value));
                case "MAX_DEPTH" -> depth = number(value, 0);
                default -> {}
            }
        } catch (IllegalArgumentException e) {
            pendingError = "INFO " + Text.lower(key) + " " + Text.quote(value) + " cannot be met: " + e.getMessage();
        }
    }

    private static long number(String value, long least) {
        if (!value.matches("-?[0-9]+") || (least == 0 && value.startsWith("-"))) {
            throw new IllegalArgumentException(least == 0 ? "expected a number from 0" : "expected a number");
        }
        return (long) Double.parseDouble(value);
    }

    /** Reads a setting that the brain can do without. A bad value is not an error, and gives 0. */
    private static long optionalCount(String value) {
        return value.matches("[0-9]+") ? number(value, 0) : 0;
    }

    private static void checkMemory(long bytes) {
        if (bytes != 0 && bytes < MIN_MEMORY) {
            throw new IllegalArgumentException("a JVM needs at least " + MIN_MEMORY + " bytes");
        }
    }

    /** Resets the clock. A time_left that came after the last move is kept, because it was meant for the new game. */
    void newGame() {
        millisLeft = movedSinceTimeLeft ? null : millisLeft;
        millisSpent = 0;
    }

    /**
     * Returns the rules. It throws every time while the code is unknown, so that we never play under the wrong rules.
     */
    RuleSet rules() {
        return CodedRules.of(yixin && rule.equals("2") ? "4" : rule);
    }

    /** Returns the limits for the next move. If a setting was bad, the first call after it throws. */
    Limits limits() {
        String pending = pendingError;
        pendingError = null;
        if (pending != null) {
            throw new IllegalArgumentException(pending);
        }
        int plies = (int) Math.min(Integer.MAX_VALUE, depth);
        Limits limits;
        if (turnMillis == null && (nodes > 0 || plies > 0)) {
            limits = nodes > 0 ? Limits.ofNodes(nodes) : Limits.ofDepth(plies);
        } else {
            limits = Limits.ofTime(minusMargin(turnMillis == null ? DEFAULT_TURN_MILLIS : minusStartUp(turnMillis)));
        }
        long clock = millisLeft != null ? millisLeft : matchMillis;
        limits = clock >= UNLIMITED ? limits : withMatchClock(limits, Math.max(0, clock - millisSpent));
        limits = nodes > 0 ? limits.withNodes(nodes) : limits;
        return plies > 0 ? limits.withDepth(plies) : limits;
    }

    private static Duration minusMargin(long millis) {
        return Duration.ofMillis(Math.max(0, millis - MARGIN_MILLIS - millis / 20));
    }

    /**
     * Combines the limits of the turn with those of the match clock. An engine gets its share of the clock as a target,
     * because it saves time on easy moves and spends it on hard ones. For any other bot, the share is a hard limit.
     */
    private Limits withMatchClock(Limits ofTurn, long clockMillis) {
        Limits ofClock = Limits.ofClock(Duration.ofMillis(clockMillis), Duration.ZERO);
        Duration share = ofClock.targetTime().get();
        Duration most = ofClock.time().get();
        Duration turn = ofTurn.time().orElse(most);
        if (turn.compareTo(share) <= 0) {
            return ofTurn.withTime(turn);
        }
        return host.bot instanceof Engine
                ? ofTurn.withTime(Collections.min(List.of(turn, most))).withTargetTime(share)
                : ofTurn.withTime(share);
    }

    /**
     * Subtracts the JVM's start-up time from the first turn, because some managers count it as part of the first move.
     * If the JVM is much older than one turn, the manager is clearly not counting that time, and nothing is subtracted.
     */
    private long minusStartUp(long turn) {
        long age = hasMoved || yixin ? 0 : startUpMillis.getAsLong();
        return age > turn + AGE_TOLERANCE_MILLIS ? turn : Math.max(turn / 10, turn - age);
    }

    /**
     * Returns the age of the JVM, or 0 if it is not known. The result may be up to a second too high, because Linux
     * reports its boot time in whole seconds.
     */
    @BeyondAndroid
    static long jvmAgeMillis() {
        try {
            Optional<Instant> start = ProcessHandle.current().info().startInstant();
            return start.isPresent()
                    ? Math.max(0, System.currentTimeMillis() - start.get().toEpochMilli())
                    : 0;
        } catch (LinkageError | UnsupportedOperationException unavailable) {
            return 0;
        }
    }

    /** Records the time that a move took. Some managers do not send time_left before every move. */
    void spend(long millis) {
        millisSpent += millis;
        hasMoved = true;
        movedSinceTimeLeft = true;
    }
}
