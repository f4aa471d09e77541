package io.github.caro4j.format.internal.sgf;

import io.github.caro4j.Outcome;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.io.RecordFormat;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Rules;

/** SGF as real files have it. */
public final class SgfFormat implements RecordFormat.Writable {
    private static final String OWN_RULES = "own-rules";

    private final SgfScanner scanner = new SgfScanner();

    @Override
    public boolean recognises(Input in) {
        return in.startsTree(0);
    }

    @Override
    public Contents read(Input in, Draft draft) {
        return new SgfReader(scanner.scan(in, draft), draft).read();
    }

    @Override
    public void skipRest(Input in) {
        scanner.skipRestOfTree(in);
    }

    @Override
    public String write(Contents contents) {
        return new SgfWriter(contents, "").write();
    }

    @Override
    public boolean holdsResult(Contents contents, Outcome outcome) {
        return true;
    }

    /**
     * SGF that holds any record, for serializers. It says whether the rules are a user's own, which it can only name.
     */
    public static String stored(Contents contents) {
        Rules rules = contents.rules();
        return new SgfWriter(
                        contents,
                        rules.known() == null
                                        || rules.known()
                                                .equals(Rules.named(rules.name())
                                                        .known())
                                ? "stored"
                                : OWN_RULES)
                .write();
    }

    public static boolean hasOwnRules(String stored) {
        return stored.startsWith("(;FF[4]GM[4]CA[UTF-8]" + Sgf.STORED + "[" + OWN_RULES);
    }
}
