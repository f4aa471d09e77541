package io.github.caro4j.format.internal.io;

/** A problem that ends the reading or the writing of a record. */
public final class Damage extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public final transient Flaw.Finding finding;

    Damage(Flaw.Finding finding) {
        super(finding.sentence());
        this.finding = finding;
    }
}
