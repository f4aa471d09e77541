package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.engine.internal.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The limits on a search's time, nodes and depth. A search stops at the first limit that it reaches, or when its thread
 * is interrupted. This is an immutable value, and it always has at least one limit.
 */
public final class Limits {
    private static final Limits NONE = new Limits(null, 0, 0, null);
    private static final Duration FOR_EVER = Duration.ofNanos(Long.MAX_VALUE);

    private static final int MOVES_TO_PLAN_FOR = 20;
    private static final int MARGIN_MILLIS = 20;

    /**
     * The fields are in a private record, which supplies equals and hashCode but no public constructor. A node limit or
     * a depth limit of 0 means that there is no such limit.
     */
    private record Fields(
            @Nullable Duration time,
            long nodes,
            int depth,
            @Nullable Duration target) {}

    private final Fields fields;

    private Limits(@Nullable Duration time, long nodes, int depth, @Nullable Duration target) {
        fields = new Fields(time, nodes, depth, target);
    }

    /**
     * {@return a limit on time alone}
     *
     * @param time as for {@link #withTime}
     */
    public static Limits ofTime(Duration time) {
        return NONE.withTime(time);
    }

    /**
     * {@return a limit on nodes alone}
     *
     * @param nodes as for {@link #withNodes}
     */
    public static Limits ofNodes(long nodes) {
        return NONE.withNodes(nodes);
    }

    /**
     * {@return a limit on depth alone}
     *
     * @param depth as for {@link #withDepth}
     */
    public static Limits ofDepth(int depth) {
        return NONE.withDepth(depth);
    }

    /**
     * {@return the limits for one move in a game with a clock} The {@linkplain #targetTime target time} is a twentieth
     * of the time that is left, plus three quarters of the increment. The time limit is twice the target, but never
     * more than half of the time that is left. Both are shortened a little, to leave time for the move to reach the
     * clock.
     *
     * @param left the time on the mover's clock; a negative time counts as zero
     * @param increment the time that is added to the clock after the move
     * @throws IllegalArgumentException if the increment is negative
     * @since 2.0
     */
    public static Limits ofClock(Duration left, Duration increment) {
        requireNotNegative(requireNonNull(increment, "increment is null"), "the increment");
        long millis = requireNonNull(left, "left is null").isNegative() ? 0 : nanos(left) / 1_000_000;
        long share = Math.min(millis / MOVES_TO_PLAN_FOR + nanos(increment) / 1_000_000 * 3 / 4, millis / 4);
        return ofTime(lessMargin(2 * share)).withTargetTime(lessMargin(share));
    }

    private static void requireNotNegative(Duration duration, String name) {
        if (duration.isNegative()) {
            throw new IllegalArgumentException(name + " cannot be negative: " + duration);
        }
    }

    private static Duration lessMargin(long millis) {
        return Duration.ofMillis(Math.max(0, millis - MARGIN_MILLIS - millis / 20));
    }

    /**
     * {@return these limits with the time replaced}
     *
     * @param time wall-clock time, counted from the call that starts the search; zero means as fast as possible
     * @throws IllegalArgumentException if the time is negative
     */
    public Limits withTime(Duration time) {
        requireNotNegative(requireNonNull(time, "time is null"), "the time limit");
        return new Limits(time, fields.nodes, fields.depth, fields.target);
    }

    /**
     * {@return these limits with the nodes replaced}
     *
     * @param nodes the number of positions that may be searched. Unlike a time limit, a node limit gives the same
     *     result on every machine
     * @throws IllegalArgumentException if the number is less than 1
     */
    public Limits withNodes(long nodes) {
        if (nodes < 1) {
            throw new IllegalArgumentException("the node limit must be at least 1, not " + nodes);
        }
        return new Limits(fields.time, nodes, fields.depth, fields.target);
    }

    /**
     * {@return these limits with the depth replaced}
     *
     * @param depth a number of plies. For a {@link Solver}, it is the length of the longest win to look for. For an
     *     {@link Engine}, it is the depth of the last iteration; the engine still follows forced moves beyond that
     *     depth
     * @throws IllegalArgumentException if the depth is less than 1
     */
    public Limits withDepth(int depth) {
        if (depth < 1) {
            throw new IllegalArgumentException("the depth limit must be at least 1, not " + depth);
        }
        return new Limits(fields.time, fields.nodes, depth, fields.target);
    }

    /**
     * {@return these limits with a target time, for play with a clock} An {@link Engine} takes about the target time
     * for an ordinary move, much less for an easy move, and more for a hard move. It still keeps to all the limits. The
     * solvers ignore the target.
     *
     * @param target wall-clock time, counted from the call that starts the search
     * @throws IllegalArgumentException if the target is negative
     * @since 1.1
     */
    public Limits withTargetTime(Duration target) {
        requireNotNegative(requireNonNull(target, "target is null"), "the target time");
        return new Limits(fields.time, fields.nodes, fields.depth, target);
    }

    /** {@return the limit on time, if there is one} */
    public Optional<Duration> time() {
        return Optional.ofNullable(fields.time);
    }

    /**
     * {@return the target time, if there is one}
     *
     * @since 2.0
     */
    public Optional<Duration> targetTime() {
        return Optional.ofNullable(fields.target);
    }

    /** {@return the limit on nodes, if there is one} */
    public OptionalLong nodes() {
        return fields.nodes == 0 ? OptionalLong.empty() : OptionalLong.of(fields.nodes);
    }

    /** {@return the limit on depth, if there is one} */
    public OptionalInt depth() {
        return fields.depth == 0 ? OptionalInt.empty() : OptionalInt.of(fields.depth);
    }

    int mostDepth() {
        return depth().orElse(Integer.MAX_VALUE);
    }

    /** Starts the clock, and returns the budget for one search. The budget allows at most {@code mostNodes} nodes. */
    Budget start(long mostNodes) {
        Budget budget = new Budget(nanos(fields.time), Math.min(mostNodes, nodes().orElse(Long.MAX_VALUE)));
        budget.aimAt(nanos(fields.target));
        return budget;
    }

    /** Converts a duration to nanoseconds. No duration, or a very long one, becomes {@code Long.MAX_VALUE}. */
    static long nanos(@Nullable Duration duration) {
        return duration == null || duration.compareTo(FOR_EVER) > 0 ? Long.MAX_VALUE : duration.toNanos();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Limits that && fields.equals(that.fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }

    @Override
    public String toString() {
        List<String> text = new ArrayList<>();
        time().ifPresent(limit -> text.add("time " + limit));
        nodes().ifPresent(limit -> text.add("nodes " + limit));
        depth().ifPresent(limit -> text.add("depth " + limit));
        targetTime().ifPresent(limit -> text.add("target " + limit));
        return String.join(", ", text);
    }
}
