package io.github.caro4j.format.internal;

/** One format. An instance serves one input, and may remember its earlier records. */
public interface RecordFormat {
    /** Whether a record starts here. It takes nothing from the input. */
    boolean recognises(Input in);

    /** Takes one record, and no more input than shows its end. Throws {@link IllegalArgumentException} if it is damaged. */
    Contents read(Input in, Draft draft);

    /** Whether a record must be the only one of its input, since nothing but its fit tells the format. */
    default boolean standsAlone() {
        return false;
    }

    /** Takes what is left of a damaged record. */
    default void skipRest(Input in) {}

    /** A format that can be written too. */
    interface Writable extends RecordFormat {
        /** Throws {@link #cannotHold} rather than write another position or other moves. */
        String write(Contents contents);

        static IllegalArgumentException cannotHold(String format, String what) {
            return new IllegalArgumentException(format + " cannot hold " + what);
        }
    }
}
