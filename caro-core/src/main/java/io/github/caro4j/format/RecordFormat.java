package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CANNOT_HOLD;

import io.github.caro4j.Ply;
import io.github.caro4j.format.internal.tree.Line;
import java.util.List;

/**
 * The reader of one file format. To add a format, implement this interface and list the class in {@link RecordReader}.
 * An instance serves one input, so it may remember the earlier records of that input.
 */
interface RecordFormat {
    /** Returns whether a record starts at the input's position. It consumes nothing. */
    boolean recognises(Input in);

    /** Like {@link #recognises}, but false for a line that could also be ordinary text. */
    default boolean surelyRecognises(Input in) {
        return recognises(in);
    }

    /**
     * Consumes one record, and fills in the draft. It looks no further ahead than it must to find the end, so that a
     * record from a pipe arrives at once. It throws {@link IllegalArgumentException} if the record is damaged.
     */
    void read(Input in, Draft draft);

    /** Consumes what is left of a record after {@link #read} has thrown. */
    default void skipRest(Input in) {}

    /** For a format that wraps many records in one document: moves to the next record, and says if there is one. */
    default boolean advanceInDocument(Input in) {
        return false;
    }

    default TextAfter textAfter() {
        return TextAfter.TITLE;
    }

    /** Throws unless the sides alternate from one set-up. TEXT and PSQ need that, because they store no colours. */
    static void checkTurns(Line line, List<? extends Ply> plies, String format) {
        if (line.earlier() > 0) {
            throw CANNOT_HOLD.error(format + " cannot hold stones that are set up after move %s", line.earlier());
        }
        for (int i = 0; i < plies.size(); i++) {
            if ((plies.get(i).side() == line.start().sideToMove()) != (i % 2 == 0)) {
                throw CANNOT_HOLD.error(format + " cannot hold move " + (i + 1) + " (%s) out of turn", plies.get(i));
            }
        }
    }
}
