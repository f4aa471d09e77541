package io.github.caro4j.format.internal.io;

import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Line;
import java.util.List;

/** One format. An instance serves one input, and may remember its earlier records. */
public interface RecordFormat {
    /** Whether a record starts here. It takes nothing from the input. */
    boolean recognises(Input in);

    /**
     * Takes one record, and no more input than shows its end. Throws {@link IllegalArgumentException} if it is damaged.
     */
    Contents read(Input in, Draft draft);

    /** Whether a record must be the only one of its input, since nothing but its fit tells the format. */
    default boolean standsAlone() {
        return false;
    }

    /** Takes what is left of a damaged record. */
    default void skipRest(Input in) {}

    /** A format that can be written too. */
    interface Writable extends RecordFormat {
        /**
         * Throws {@link Flaw#CANNOT_HOLD} rather than write another position, other moves, or what could not be read.
         */
        String write(Contents contents);

        /** Whether this record's result, which it has, can be read from what is written. */
        boolean holdsResult(Contents contents, Outcome outcome);

        default boolean holdsTag(String key, String value) {
            return false;
        }
    }

    /** For the formats that store no colours. */
    static void checkTurns(Line line, List<? extends Ply> written, String format) {
        if (line.earlier() > 0) {
            throw Flaw.CANNOT_HOLD.damage(
                    format + " cannot hold stones that are set up or removed after move %s", line.earlier());
        }
        for (int i = 0; i < written.size(); i++) {
            if ((written.get(i).side() == line.start().sideToMove()) != (i % 2 == 0)) {
                throw Flaw.CANNOT_HOLD.damage(
                        format + " cannot hold move " + (i + 1) + " (%s), which is out of turn", written.get(i));
            }
        }
    }
}
