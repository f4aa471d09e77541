package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.engine.internal.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * When a search must stop: at the first limit that it meets. Interrupting the thread stops it too. An immutable value
 * with at least one limit.
 */
public final class Limits {
    private static final Limits NONE = new Limits(null, 0, 0, null);
    private static final Duration FOR_EVER = Duration.ofNanos(Long.MAX_VALUE);

    private static final int MOVES_TO_PLAN_FOR = 20;
    private static final int MARGIN_MILLIS = 20;

    private final @Nullable Duration time;
    private final long nodes;
    private final int depth;
    private final @Nullable Duration target;

    private Limits(@Nullable Duration time, long nodes, int depth, @Nullable Duration target) {
        this.time = time;
        this.nodes = nodes;
        this.depth = depth;
        this.target = target;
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
     * {@return limits for one move under a game clock} The {@linkplain #targetTime target} is a twentieth of the time
     * that is left and most of the increment. The limit is twice that, and never more than half of what is left. Both
     * keep a margin for the time that a move takes to arrive.
     *
     * @param left what the mover's clock shows; less than zero counts as zero
     * @param increment what the clock gains after the move
     * @throws IllegalArgumentException if the increment is negative
     * @since 2.0
     */
    public static Limits ofClock(Duration left, Duration increment) {
        if (requireNonNull(increment, "increment is null").isNegative()) {
            throw new IllegalArgumentException("the increment cannot be negative: " + increment);
        }
        long millis = requireNonNull(left, "left is null").isNegative() ? 0 : nanos(left) / 1_000_000;
        long share = Math.min(millis / MOVES_TO_PLAN_FOR + nanos(increment) / 1_000_000 * 3 / 4, millis / 4);
        return ofTime(lessMargin(2 * share)).withTargetTime(lessMargin(share));
    }

    private static Duration lessMargin(long millis) {
        return Duration.ofMillis(Math.max(0, millis - MARGIN_MILLIS - millis / 20));
    }

    /**
     * {@return these limits with the time replaced}
     *
     * @param time wall-clock time from the call that starts the search; zero means as fast as possible
     * @throws IllegalArgumentException if it is negative
     */
    public Limits withTime(Duration time) {
        if (requireNonNull(time, "time is null").isNegative()) {
            throw new IllegalArgumentException("the time limit cannot be negative: " + time);
        }
        return new Limits(time, nodes, depth, target);
    }

    /**
     * {@return these limits with the nodes replaced}
     *
     * @param nodes how many positions may be searched, which gives the same result on every machine
     * @throws IllegalArgumentException if it is less than 1
     */
    public Limits withNodes(long nodes) {
        if (nodes < 1) {
            throw new IllegalArgumentException("the node limit must be at least 1, not " + nodes);
        }
        return new Limits(time, nodes, depth, target);
    }

    /**
     * {@return these limits with the depth replaced}
     *
     * @param depth in moves of either side: for a {@link Solver} the longest win, and for an engine the last iteration,
     *     beyond which it still follows forced moves
     * @throws IllegalArgumentException if it is less than 1
     */
    public Limits withDepth(int depth) {
        if (depth < 1) {
            throw new IllegalArgumentException("the depth limit must be at least 1, not " + depth);
        }
        return new Limits(time, nodes, depth, target);
    }

    /**
     * {@return these limits with a time to aim at, for play under a clock} An {@link Engine} then takes about that long
     * for an ordinary move, a fraction of it for an easy one, and longer for a hard one, within the limits. The solvers
     * ignore it.
     *
     * @param target wall-clock time from the call that starts the search
     * @throws IllegalArgumentException if it is negative
     * @since 1.1
     */
    public Limits withTargetTime(Duration target) {
        if (requireNonNull(target, "target is null").isNegative()) {
            throw new IllegalArgumentException("the target time cannot be negative: " + target);
        }
        return new Limits(time, nodes, depth, target);
    }

    /** {@return the limit on time, if there is one} */
    public Optional<Duration> time() {
        return Optional.ofNullable(time);
    }

    /**
     * {@return the time to aim at, if there is one}
     *
     * @since 2.0
     */
    public Optional<Duration> targetTime() {
        return Optional.ofNullable(target);
    }

    /** {@return the limit on nodes, if there is one} */
    public OptionalLong nodes() {
        return nodes == 0 ? OptionalLong.empty() : OptionalLong.of(nodes);
    }

    /** {@return the limit on depth, if there is one} */
    public OptionalInt depth() {
        return depth == 0 ? OptionalInt.empty() : OptionalInt.of(depth);
    }

    int mostDepth() {
        return depth().orElse(Integer.MAX_VALUE);
    }

    /** With the target as a limit, for work that cannot tell easy from hard. */
    Limits heldToTarget() {
        return target == null
                ? this
                : new Limits(time != null && time.compareTo(target) < 0 ? time : target, nodes, depth, null);
    }

    /** Starts the clock. */
    Budget start(long mostNodes) {
        Budget budget = new Budget(nanos(time), Math.min(mostNodes, nodes().orElse(Long.MAX_VALUE)));
        budget.aimAt(nanos(target));
        return budget;
    }

    private static long nanos(@Nullable Duration duration) {
        return duration == null || duration.compareTo(FOR_EVER) > 0 ? Long.MAX_VALUE : duration.toNanos();
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Limits that
                && Objects.equals(time, that.time)
                && nodes == that.nodes
                && depth == that.depth
                && Objects.equals(target, that.target);
    }

    @Override
    public int hashCode() {
        return Objects.hash(time, nodes, depth, target);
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
