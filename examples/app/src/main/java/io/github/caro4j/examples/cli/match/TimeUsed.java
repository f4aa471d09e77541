package io.github.caro4j.examples.cli.match;

import java.util.Locale;

/** What a bot took over some moves. Programs keep different reserves, so an equal limit is not yet equal time. */
public record TimeUsed(long nanos, long moves) {
    static final TimeUsed NONE = new TimeUsed(0, 0);

    TimeUsed plus(TimeUsed more) {
        return new TimeUsed(nanos + more.nanos, moves + more.moves);
    }

    String mean() {
        return moves == 0 ? "-" : String.format(Locale.ROOT, "%.1f ms", nanos / 1e6 / moves);
    }
}
