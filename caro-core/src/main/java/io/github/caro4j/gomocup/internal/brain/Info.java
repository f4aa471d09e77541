package io.github.caro4j.gomocup.internal.brain;

import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.gomocup.internal.wire.CodedRules;
import io.github.caro4j.internal.text.Text;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** What the manager has said with {@code INFO}, and the time that a move may take by it. */
final class Info {
    private static final long UNLIMITED = Integer.MAX_VALUE;
    private static final long LEAST_MEMORY = 16 << 20;

    private static final int MARGIN_MILLIS = 20;
    private static final long USUAL_TURN_MILLIS = 5_000;

    /** How much longer than a turn the JVM's start may seem to have taken, and still be charged to the first move. */
    private static final long DOUBT_MILLIS = 1_500;

    private final HostedBot bot;
    private final LongSupplier startUpMillis;
    private boolean hasMoved;
    private String rule = "0";
    private @Nullable Long turnMillis;
    private long matchMillis = UNLIMITED;

    /** The manager's own figure, which outranks the match's time in whichever order they come. */
    private @Nullable Long millisLeft;

    private boolean movedSinceTimeLeft;

    /** Since time_left was last given, or else since the game began. */
    private long millisSpent;

    private long nodes;
    private long depth;
    private @Nullable String complaint;

    /** Whether the other end is Yixin-Board, which means other things by some values. */
    private boolean yixin;

    private long detail;

    Info(HostedBot bot, LongSupplier startUpMillis) {
        this.startUpMillis = startUpMillis;
        this.bot = bot;
    }

    void meetYixin() {
        yixin = true;
    }

    boolean isYixin() {
        return yixin;
    }

    /** As Yixin-Board's {@code show_detail} has it. */
    int detail() {
        return (int) detail;
    }

    /** Never throws, since {@code INFO} has no reply: a bad value waits for the next move request. */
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
                case "SHOW_DETAIL" -> detail = value.matches("[1-3]") ? number(value, 0) : 0;
                case "THREAD_NUM" -> bot.useThreads(wish(value));
                case "HASH_SIZE" -> bot.useKilobytes(wish(value));
                case "MAX_DEPTH" -> depth = number(value, 0);
                default -> {}
            }
        } catch (IllegalArgumentException e) {
            complaint = "INFO " + Text.lower(key) + " " + Text.quote(value) + " cannot be met: " + e.getMessage();
        }
    }

    private static long number(String value, long least) {
        if (!value.matches("-?[0-9]+") || (least == 0 && value.startsWith("-"))) {
            throw new IllegalArgumentException(least == 0 ? "expected a number from 0" : "expected a number");
        }
        return (long) Double.parseDouble(value);
    }

    /** For a value that the brain can do without: 0 unless it is a count. */
    private static long wish(String value) {
        return value.matches("[0-9]+") ? number(value, 0) : 0;
    }

    private static void checkMemory(long bytes) {
        if (bytes != 0 && bytes < LEAST_MEMORY) {
            throw new IllegalArgumentException("a JVM needs at least " + LEAST_MEMORY + " bytes");
        }
    }

    /** A time_left that no move has used yet is meant for the new game. */
    void newGame() {
        millisLeft = movedSinceTimeLeft ? null : millisLeft;
        millisSpent = 0;
    }

    /** Throws for as long as the code is unknown: playing on under other rules would be worse. */
    RuleSet rules() {
        return CodedRules.of(yixin && rule.equals("2") ? "4" : rule)
                .orElseThrow(() -> new IllegalArgumentException(
                        "rule " + Text.quote(rule) + " is not supported: use 0, 1, 4, 8 or 9"));
    }

    /** Throws, once, if a value could not be taken. */
    Limits limits() {
        String pending = complaint;
        complaint = null;
        if (pending != null) {
            throw new IllegalArgumentException(pending);
        }
        int plies = (int) Math.min(Integer.MAX_VALUE, depth);
        long clock = millisLeft != null ? millisLeft : matchMillis;
        long turn = turnMillis != null ? turnMillis : nodes > 0 || plies > 0 ? UNLIMITED : USUAL_TURN_MILLIS;
        Limits limits = turn == UNLIMITED && turnMillis == null
                ? (nodes > 0 ? Limits.ofNodes(nodes) : Limits.ofDepth(plies))
                : Limits.ofTime(lessMargin(lessStartUp(turn)));
        limits = clock >= UNLIMITED
                ? limits
                : paced(limits, Limits.ofClock(Duration.ofMillis(Math.max(0, clock - millisSpent)), Duration.ZERO));
        limits = nodes > 0 ? limits.withNodes(nodes) : limits;
        return plies > 0 ? limits.withDepth(plies) : limits;
    }

    private static Duration lessMargin(long millis) {
        return Duration.ofMillis(Math.max(0, millis - MARGIN_MILLIS - millis / 20));
    }

    /** An engine spends on hard moves what it saves on easy ones. Any other bot is held to its share of the clock. */
    private Limits paced(Limits ofTurn, Limits ofClock) {
        Duration share = ofClock.targetTime().get();
        Duration most = ofClock.time().get();
        Duration turn = ofTurn.time().orElse(most);
        if (turn.compareTo(share) <= 0) {
            return ofTurn.withTime(turn);
        }
        return bot.isEngine()
                ? ofTurn.withTime(Collections.min(List.of(turn, most))).withTargetTime(share)
                : ofTurn.withTime(share);
    }

    /** A JVM that is much older than the turn has plainly not been charged for its start. */
    private long lessStartUp(long turn) {
        long age = hasMoved || turnMillis == null || yixin ? 0 : startUpMillis.getAsLong();
        return age > turn + DOUBT_MILLIS ? turn : Math.max(turn / 10, turn - age);
    }

    /** Keeps the match clock for managers that do not send it before every move. */
    void spend(long millis) {
        millisSpent += millis;
        hasMoved = true;
        movedSinceTimeLeft = true;
    }
}
