package io.github.caro4j.format.internal.sgf;

import io.github.caro4j.Outcome;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.io.RecordFormat;
import io.github.caro4j.format.internal.tree.Contents;

/** SGF as real files have it. */
public final class SgfFormat implements RecordFormat.Writable {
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
        return new SgfWriter(contents).write();
    }

    @Override
    public boolean holdsResult(Contents contents, Outcome outcome) {
        return true;
    }
}
