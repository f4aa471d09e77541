package io.github.caro4j.format.internal;

/** A fault in the input whose line is known. Any other is put down to the record's first line. */
public final class Damage extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public final int line;

    public Damage(int line, String cause) {
        super(cause);
        this.line = line;
    }
}
