package io.github.caro4j.room;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.TextKind;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How much time the seats have. A time control can have either or both of two limits, or no limit at all:
 *
 * <ul>
 *   <li>A <i>bank</i> is a seat's time for the whole game. It grows by an <i>increment</i> after each of the seat's
 *       turns.
 *   <li>A <i>turn limit</i> is the most time that a single turn may take.
 * </ul>
 *
 * <p>A time control is immutable. Time is counted in whole milliseconds, and no duration may be longer than ten years.
 *
 * @since 2.0
 */
@SuppressWarnings("serial") // Java serialization writes the stored text instead of the fields.
public final class TimeControl implements Serializable {
    static final Duration LONGEST = Duration.ofDays(3653);
    private static final TimeControl NONE = new TimeControl(0, 0, 0);
    private static final String SECONDS = "(\\d{1,9}(?:\\.\\d{1,3})?)";
    private static final Pattern TEXT =
            Pattern.compile("(?:" + SECONDS + "\\+" + SECONDS + "(?:$|,(?!$)))?(?:" + SECONDS + "/turn)?");

    // These three are in milliseconds. A bank or a turn limit of 0 means that there is no such limit.
    final long bank;
    final long increment;
    final long turnLimit;

    private TimeControl(long bank, long increment, long turnLimit) {
        this.bank = bank;
        this.increment = increment;
        this.turnLimit = turnLimit;
    }

    /** {@return a time control with no limit} */
    public static TimeControl none() {
        return NONE;
    }

    /**
     * {@return a time control with a bank for each seat} A seat's bank gains the increment at the end of each of its
     * turns.
     *
     * @param bank at least a millisecond
     * @param increment zero or more
     * @throws IllegalArgumentException if either duration is out of range
     */
    public static TimeControl of(Duration bank, Duration increment) {
        return new TimeControl(millis("bank", bank, 1), millis("increment", increment, 0), 0);
    }

    /**
     * {@return a time control with a limit for each turn, and no bank}
     *
     * @param limit at least a millisecond
     * @throws IllegalArgumentException if the limit is out of range
     */
    public static TimeControl perTurn(Duration limit) {
        return NONE.withTurnLimit(limit);
    }

    /**
     * {@return this time control with the given limit for each turn} The bank stays as it is.
     *
     * @param limit at least a millisecond
     * @throws IllegalArgumentException if the limit is out of range
     */
    public TimeControl withTurnLimit(Duration limit) {
        return new TimeControl(bank, increment, millis("turn limit", limit, 1));
    }

    static long millis(String name, Duration duration, long least) {
        if (requireNonNull(duration, name).isNegative()
                || duration.compareTo(LONGEST) > 0
                || duration.toMillis() < least) {
            throw new IllegalArgumentException(
                    "the " + name + " must be from " + least + " ms to ten years, not " + duration);
        }
        return duration.toMillis();
    }

    /**
     * {@return the control that {@link #toString()} wrote} Letter case and surrounding spaces do not matter.
     *
     * @param text in seconds: {@code none}, {@code 300+5}, {@code 30/turn} or {@code 1+0.1,0.5/turn}
     * @throws IllegalArgumentException if the text has another form, or a time is out of range
     */
    @JsonCreator
    public static TimeControl parse(String text) {
        String word = Text.lower(Text.strip(requireNonNull(text, "text is null")));
        if (word.equals("none")) {
            return NONE;
        }
        Matcher parts = TEXT.matcher(word);
        if (word.isEmpty() || !parts.matches()) {
            throw new IllegalArgumentException(Text.quote(text)
                    + " is not a time control in seconds, such as none, 300+5, 30/turn or 300+5,30/turn"
                    + TextKind.advice(text, TextKind.TIME_CONTROL));
        }
        TimeControl control = parts.group(1) == null ? NONE : of(duration(parts.group(1)), duration(parts.group(2)));
        return parts.group(3) == null ? control : control.withTurnLimit(duration(parts.group(3)));
    }

    private static Duration duration(String seconds) {
        return Duration.ofMillis(new BigDecimal(seconds).movePointRight(3).longValue());
    }

    /** {@return each seat's time at the start, if there is a bank} */
    public Optional<Duration> bank() {
        return bank == 0 ? Optional.empty() : Optional.of(Duration.ofMillis(bank));
    }

    /** {@return the time that a bank gains at the end of a turn; zero if there is no bank} */
    public Duration increment() {
        return Duration.ofMillis(increment);
    }

    /** {@return the most time that one turn may take, if there is such a limit} */
    public Optional<Duration> turnLimit() {
        return turnLimit == 0 ? Optional.empty() : Optional.of(Duration.ofMillis(turnLimit));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TimeControl that
                && bank == that.bank
                && increment == that.increment
                && turnLimit == that.turnLimit;
    }

    @Override
    public int hashCode() {
        return Objects.hash(bank, increment, turnLimit);
    }

    /** {@return the text that {@link #parse} reads in this and every later release} */
    @Override
    @JsonValue
    public String toString() {
        String ofBank = bank().map(time -> Text.seconds(time) + "+" + Text.seconds(increment()))
                .orElse("");
        String ofTurn = turnLimit().map(time -> Text.seconds(time) + "/turn").orElse("");
        return equals(NONE) ? "none" : ofBank + (bank > 0 && turnLimit > 0 ? "," : "") + ofTurn;
    }

    private record Stored(String text) implements Serializable {
        private static final long serialVersionUID = 0;

        private Object readResolve() {
            return parse(text);
        }
    }

    private Object writeReplace() {
        return new Stored(toString());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a TimeControl is read from its stored text alone");
    }
}
