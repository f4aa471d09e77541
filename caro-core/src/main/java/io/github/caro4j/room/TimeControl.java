package io.github.caro4j.room;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.internal.text.Text;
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
 * How much time the seats have: a bank for the game that grows by an increment, a limit for each turn, both or neither.
 * An immutable value. Time counts in whole milliseconds, and no duration here may exceed ten years.
 *
 * @since 2.0
 */
@SuppressWarnings("serial") // The stored text is serialised in place of the fields.
public final class TimeControl implements Serializable {
    static final Duration LONGEST = Duration.ofDays(3653);
    private static final TimeControl NONE = new TimeControl(0, 0, 0);
    private static final String SECONDS = "(\\d{1,9}(?:\\.\\d{1,3})?)";
    private static final Pattern TEXT =
            Pattern.compile("(?:" + SECONDS + "\\+" + SECONDS + "(?:$|,(?!$)))?(?:" + SECONDS + "/turn)?");

    // In milliseconds, and 0 for none.
    final long bank;
    final long increment;
    final long turnLimit;

    private TimeControl(long bank, long increment, long turnLimit) {
        this.bank = bank;
        this.increment = increment;
        this.turnLimit = turnLimit;
    }

    /** {@return no limit on time} */
    public static TimeControl none() {
        return NONE;
    }

    /**
     * {@return a bank for each seat, which gains the increment as each of its turns ends}
     *
     * @param bank at least a millisecond
     * @param increment zero or more
     * @throws IllegalArgumentException if either is out of range
     */
    public static TimeControl of(Duration bank, Duration increment) {
        return new TimeControl(millis("bank", bank, 1), millis("increment", increment, 0), 0);
    }

    /**
     * {@return a limit for each turn, and no bank}
     *
     * @param limit at least a millisecond
     * @throws IllegalArgumentException if it is out of range
     */
    public static TimeControl perTurn(Duration limit) {
        return NONE.withTurnLimit(limit);
    }

    /**
     * {@return this control with its limit for each turn replaced}
     *
     * @param limit at least a millisecond
     * @throws IllegalArgumentException if it is out of range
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
     * @throws IllegalArgumentException if it is of another form, or a time is out of range
     */
    @JsonCreator
    @SuppressWarnings("exports")
    public static TimeControl parse(String text) {
        String word = Text.lower(Text.strip(requireNonNull(text, "text is null")));
        if (word.equals("none")) {
            return NONE;
        }
        Matcher parts = TEXT.matcher(word);
        if (word.isEmpty() || !parts.matches()) {
            throw new IllegalArgumentException(Text.quote(text)
                    + " is not a time control in seconds, such as none, 300+5, 30/turn or 300+5,30/turn");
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

    /** {@return what a bank gains as a turn ends; zero if there is none} */
    public Duration increment() {
        return Duration.ofMillis(increment);
    }

    /** {@return the most that one turn may take, if there is such a limit} */
    public Optional<Duration> turnLimit() {
        return turnLimit == 0 ? Optional.empty() : Optional.of(Duration.ofMillis(turnLimit));
    }

    @Override
    @SuppressWarnings("exports")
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
    @SuppressWarnings("exports")
    public String toString() {
        String ofBank = bank == 0 ? "" : Text.seconds(bank) + "+" + Text.seconds(increment);
        return turnLimit == 0
                ? (bank == 0 ? "none" : ofBank)
                : ofBank + (bank == 0 ? "" : ",") + Text.seconds(turnLimit) + "/turn";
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
