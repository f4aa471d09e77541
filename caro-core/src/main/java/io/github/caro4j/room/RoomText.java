package io.github.caro4j.room;

import io.github.caro4j.RuleSet;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.Words;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatedGame;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A room as one line of text. This is a stored format: what it wrote once, it must always read. */
final class RoomText {
    private static final int LONGEST = 1 << 21;
    private static final String CLOCK = "clock=";

    private final Words words;

    private RoomText(String text) {
        words = new Words(text);
    }

    static String format(Room room) {
        Clock clock = room.clock;
        StringBuilder text = new StringBuilder(200 + 12 * clock.actions()).append(room.seated());
        text.append(' ')
                .append(CLOCK)
                .append(clock.control())
                .append(" version=")
                .append(room.version())
                .append(" since=")
                .append(clock.since());
        if (clock.now() > clock.since()) {
            text.append(" elapsed=").append(clock.now() - clock.since());
        }
        if (clock.control().bank > 0) {
            append(text.append(" banks="), clock.banks());
        }
        if (clock.control().turnLimit > 0) {
            text.append(" turn=").append(clock.turnLeft());
        }
        if (!clock.added().equals(Clock.Times.ZERO)) {
            append(text.append(" added="), clock.added());
        }
        for (Clock.Spent spent : clock.history()) {
            (spent.count == 1 ? text.append(" times=") : text.append(',')).append(spent.millis);
            if (spent.added.first() + spent.added.second() > 0) {
                append(text.append('+'), spent.added);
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

    private static void append(StringBuilder text, Clock.Times times) {
        text.append(times.first()).append('/').append(times.second());
    }

    private static String token(String key, Request request, Seat seat) {
        return key + "=" + Text.lower(request.name() + ":" + seat.name());
    }

    static Room parse(String text, Function<String, ? extends @Nullable RuleSet> rules) {
        if (text.length() > LONGEST) {
            throw new IllegalArgumentException(
                    "a room's text has at most " + LONGEST + " characters, and this has " + text.length());
        }
        int split = text.indexOf(CLOCK);
        if (split < 0) {
            throw new IllegalArgumentException(
                    Text.quote(text) + " is not a room: expected a seated game and then " + CLOCK);
        }
        return new RoomText(text.substring(split)).read(SeatedGame.parse(text.substring(0, split), rules));
    }

    private Room read(SeatedGame seated) {
        TimeControl control = TimeControl.parse(required(CLOCK));
        long version = new Numbers(required("version=")).last();
        String start = required("since=");
        long since = start.startsWith("-") ? -new Numbers(start.substring(1)).last() : new Numbers(start).last();
        long elapsed = words.valueOf("elapsed=")
                .map(value -> new Numbers(value).last())
                .orElse(0L);
        Clock.Times banks = control.bank == 0 ? Clock.Times.ZERO : lastTimes(required("banks="));
        long turnLeft = control.turnLimit == 0 ? 0 : new Numbers(required("turn=")).last();
        Clock.Times added = words.valueOf("added=").map(RoomText::lastTimes).orElse(Clock.Times.ZERO);
        Clock clock = new Clock(
                control,
                banks,
                turnLeft,
                since,
                since + elapsed,
                added,
                words.valueOf("times=").map(RoomText::spent).orElse(null));
        Requests requests = requests();
        // The full stop shows that a database column has not cut the text short.
        if (!words.skip(".") || !words.peek().isEmpty()) {
            throw misplaced("the closing full stop");
        }
        Room room = new Room(seated, clock, requests, version);
        check(
                clock.actions() <= seated.game().ply()
                        || clock.actions() <= seated.actions().size(),
                "it has more times than actions");
        check(clock.now() <= clock.deadline(seated.seatToAct()), "its last event is past the deadline");
        check(!seated.isOver() || requests.equals(Requests.NONE), "its game is over, and it has requests");
        check(
                requests.takeBack() == null || room.canTakeBack(requests.takeBack()),
                "it asks to take back a turn that cannot be");
        return room;
    }

    private Requests requests() {
        Requests requests = Requests.NONE;
        for (Request request : words.peek().equals(".") ? new Request[0] : Request.values()) {
            for (Seat seat : Seat.values()) {
                requests = requests.by(request) == null && words.skip(token("open", request, seat))
                        ? requests.with(request, seat)
                        : requests;
                requests = words.skip(token("asked", request, seat)) ? requests.noting(seat, request) : requests;
            }
        }
        return requests;
    }

    private static Clock.Spent spent(String value) {
        Numbers numbers = new Numbers(value);
        Clock.Spent spent = null;
        do {
            spent = new Clock.Spent(numbers.next(), numbers.skip('+') ? numbers.times() : Clock.Times.ZERO, spent);
        } while (numbers.skip(','));
        numbers.expect(numbers.isAtEnd());
        return spent;
    }

    private static Clock.Times lastTimes(String value) {
        Numbers numbers = new Numbers(value);
        Clock.Times times = numbers.times();
        numbers.expect(numbers.isAtEnd());
        return times;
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

    /** The numbers in one token's value, one at a time. */
    private static final class Numbers {
        private static final int MOST_DIGITS = 18;

        private final String value;
        private int at;

        Numbers(String value) {
            this.value = value;
        }

        long next() {
            int start = at;
            long number = 0;
            for (; at < value.length() && Text.isDigit(value.charAt(at)); at++) {
                number = 10 * number + value.charAt(at) - '0';
            }
            expect(at > start && at - start <= MOST_DIGITS);
            return number;
        }

        long last() {
            long number = next();
            expect(isAtEnd());
            return number;
        }

        Clock.Times times() {
            long first = next();
            expect(skip('/'));
            return new Clock.Times(first, next());
        }

        boolean skip(char separator) {
            boolean found = !isAtEnd() && value.charAt(at) == separator;
            at += found ? 1 : 0;
            return found;
        }

        boolean isAtEnd() {
            return at == value.length();
        }

        void expect(boolean readable) {
            if (!readable) {
                throw new IllegalArgumentException("the room's text has unreadable numbers: " + Text.quote(value));
            }
        }
    }
}
