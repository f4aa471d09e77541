package io.github.caro4j.room;

import io.github.caro4j.RuleSet;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.TextKind;
import io.github.caro4j.internal.text.Words;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Clock.Spent;
import io.github.caro4j.room.Clock.Times;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads a room as one line of text, whose tokens are listed in docs/formats.md. Users store these texts, so
 * every text that a release has written must stay readable.
 */
final class RoomText {
    private static final int MAX_LENGTH = 1 << 21;
    private static final int MAX_DIGITS = 18;
    private static final String CLOCK = "clock=";

    private final Words words;

    private RoomText(String text) {
        words = new Words(text);
    }

    static String format(Room room) {
        Clock clock = room.clock;
        StringBuilder text = new StringBuilder(200 + 12 * clock.actions()).append(room.seated());
        text.append(" " + CLOCK + clock.control() + " version=" + room.version() + " since=" + clock.since());
        text.append(clock.now() > clock.since() ? " elapsed=" + (clock.now() - clock.since()) : "");
        text.append(clock.paused() ? " paused" : "");
        text.append(clock.control().bank > 0 ? " banks=" + formatPair(clock.banks()) : "");
        text.append(clock.control().turnLimit > 0 ? " turn=" + clock.turnLeft() : "");
        text.append(clock.added().equals(Times.ZERO) ? "" : " added=" + formatPair(clock.added()));
        text.append(clock.carried() > 0 ? " carried=" + clock.carried() : "");
        for (Spent spent : clock.history()) {
            (spent.count() == 1 ? text.append(" times=") : text.append(',')).append(spent.millis());
            if (!spent.added().equals(Times.ZERO)) {
                text.append('+').append(formatPair(spent.added()));
            }
        }
        for (Request request : Request.values()) {
            for (Seat seat : Seat.values()) {
                if (room.requests.by(request) == seat) {
                    text.append(' ').append(token("open", request, seat));
                }
                if (room.requests.hasAsked(seat, request)) {
                    text.append(' ').append(token("asked", request, seat));
                }
            }
        }
        return text.append(" .").toString();
    }

    private static String formatPair(Times times) {
        return times.first() + "/" + times.second();
    }

    private static String token(String key, Request request, Seat seat) {
        return key + "=" + Text.lower(request.name() + ":" + seat.name());
    }

    static Room parse(String text, Function<String, ? extends @Nullable RuleSet> rules) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "a room's text has at most " + MAX_LENGTH + " characters, and this has " + text.length());
        }
        int split = text.lastIndexOf(CLOCK);
        if (split < 0) {
            throw new IllegalArgumentException(Text.quote(text) + " is not a room: expected a seated game and then "
                    + CLOCK + TextKind.advice(text));
        }
        return new RoomText(text.substring(split)).read(SeatedGame.parse(text.substring(0, split), rules));
    }

    private Room read(SeatedGame seated) {
        TimeControl control = TimeControl.parse(required(CLOCK));
        long version = number(required("version="));
        String start = required("since=");
        long since = start.startsWith("-") ? -number(start.substring(1)) : number(start);
        long elapsed = number(words.valueOf("elapsed=").orElse("0"));
        boolean paused = words.skip("paused");
        Times banks = control.bank == 0 ? Times.ZERO : pair(required("banks="));
        long turnLeft = control.turnLimit == 0 ? 0 : number(required("turn="));
        Times added = words.valueOf("added=").map(RoomText::pair).orElse(Times.ZERO);
        long carried = number(words.valueOf("carried=").orElse("0"));
        Spent spent = words.valueOf("times=").map(RoomText::history).orElse(null);
        Clock clock = new Clock(control, banks, turnLeft, since, since + elapsed, added, carried, paused, spent);
        Requests requests = requests();
        // A database column that is too short cuts a text off silently. The closing full stop reveals that.
        if (!words.skip(".") || !words.peek().isEmpty()) {
            throw misplaced("the closing full stop");
        }
        Room room = new Room(seated, clock, requests, version, 0);
        // Counting the actions builds a list, so the cheaper count of moves is tried first.
        check(
                clock.actions() <= seated.game().ply()
                        || clock.actions() <= seated.actions().size(),
                "it has more times than actions");
        check(
                clock.now() <= clock.withPaused(false).deadline(seated.seatToAct()),
                "its last event is past the deadline");
        check(
                !seated.isOver() || (requests.equals(Requests.NONE) && !paused),
                "its game is over, but it has requests or is paused");
        check(
                requests.takeBack() == null || room.canTakeBack(requests.takeBack()),
                "it asks to take back a turn that cannot be taken back");
        return room;
    }

    private Requests requests() {
        Requests requests = Requests.NONE;
        // Most rooms have no requests, and then building the eight possible tokens would waste time.
        for (Request request : words.peek().equals(".") ? new Request[0] : Request.values()) {
            for (Seat seat : Seat.values()) {
                requests = requests.by(request) == null && words.skip(token("open", request, seat))
                        ? requests.with(request, seat)
                        : requests;
                requests = words.skip(token("asked", request, seat)) ? requests.withAsked(seat, request) : requests;
            }
        }
        return requests;
    }

    /** Reads the numbers in place. A server parses a room for every message, and splitting the value is slower. */
    private static @Nullable Spent history(String value) {
        Spent spent = null;
        for (int from = 0, to; from <= value.length(); from = to + 1) {
            int comma = value.indexOf(',', from);
            to = comma < 0 ? value.length() : comma;
            int end = from;
            while (end < to && value.charAt(end) != '+') {
                end++;
            }
            Times added = end == to ? Times.ZERO : pair(value.substring(end + 1, to));
            spent = Spent.after(spent, number(value, from, end), added);
        }
        return spent;
    }

    private static Times pair(String value) {
        String[] parts = value.split("/", -1);
        checkNumbers(parts.length == 2, value);
        return new Times(number(parts[0]), number(parts[1]));
    }

    private static long number(String digits) {
        return number(digits, 0, digits.length());
    }

    private static long number(String value, int from, int to) {
        checkNumbers(from < to && to - from <= MAX_DIGITS, value);
        long number = 0;
        for (int i = from; i < to; i++) {
            checkNumbers(Text.isDigit(value.charAt(i)), value);
            number = 10 * number + value.charAt(i) - '0';
        }
        return number;
    }

    private static void checkNumbers(boolean readable, String value) {
        if (!readable) {
            throw new IllegalArgumentException("the room's text has unreadable numbers: " + Text.quote(value));
        }
    }

    private String required(String key) {
        return words.valueOf(key).orElseThrow(() -> misplaced(key));
    }

    private IllegalArgumentException misplaced(String expected) {
        return new IllegalArgumentException(
                words.peek().isEmpty()
                        ? "the room's text is cut off before " + expected
                        : "the room's text has " + Text.quote(words.peek()) + " where " + expected + " belongs");
    }

    private static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException("the room's text contradicts itself: " + otherwise);
        }
    }
}
