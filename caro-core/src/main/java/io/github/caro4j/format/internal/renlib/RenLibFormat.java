package io.github.caro4j.format.internal.renlib;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.CharsetGuess;
import io.github.caro4j.format.internal.Contents;
import io.github.caro4j.format.internal.Draft;
import io.github.caro4j.format.internal.Input;
import io.github.caro4j.format.internal.RecordFormat;
import io.github.caro4j.format.internal.TreeBuilder;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bytes: a header, which the oldest files lack, and then the nodes in pre-order. The board is 15x15. */
public final class RenLibFormat implements RecordFormat {
    private static final String SIGNATURE = "\377RenLib\377";
    private static final int HEADER_BYTES = 20;
    private static final int SIZE = 15;
    private static final int CENTRE = 0x78;

    private static final int HAS_SIBLING = 0x80;
    private static final int NO_CHILDREN = 0x40;
    private static final int OLD_COMMENT = 0x20;
    private static final int MARKED = 0x10;
    private static final int COMMENT = 0x08;
    private static final int NO_MOVE = 0x02;
    private static final int EXTENDED = 0x01;

    /** A node of the tree, and whose turn it is there. */
    private record Place(int node, Side turn) {}

    /** A comment, or a label if it has a cell. Its characters are still bytes, since one charset must fit them all. */
    private record Remark(int node, @Nullable Cell cell, String bytes) {}

    private final @Nullable Charset charset;

    public RenLibFormat(@Nullable Charset charset) {
        this.charset = charset;
    }

    private static boolean hasSignature(Input in) {
        return IntStream.range(0, SIGNATURE.length()).allMatch(at -> in.peek(at) == SIGNATURE.charAt(at));
    }

    /** With no signature, the whole input must fit. The centre is an "x", so what has come must not be text. */
    @Override
    public boolean recognises(Input in) {
        boolean binary = in.peek() == CENTRE
                && IntStream.range(1, 256)
                        .map(in::peekIfReady)
                        .anyMatch(c -> c == NO_CHILDREN || (c >= 0 && c < '\t') || c >= 0x80);
        return hasSignature(in)
                || (binary
                        && in.lookAhead(() -> {
                            try {
                                readNodes(in, new Draft());
                                return in.peek() == Input.END;
                            } catch (IllegalArgumentException misfit) {
                                return false;
                            }
                        }));
    }

    @Override
    public Contents read(Input in, Draft draft) {
        for (int left = hasSignature(in) ? HEADER_BYTES : 0; left > 0; left--) {
            next(in);
        }
        if (in.peek() != Input.END) {
            annotate(readNodes(in, draft), draft);
        }
        if (in.peek() != Input.END) {
            draft.warn("the bytes after the tree, from byte " + in.offset() + " on, were left out");
        }
        return draft.finish(SIZE, SIZE);
    }

    private static List<Remark> readNodes(Input in, Draft draft) {
        List<Remark> remarks = new ArrayList<>();
        Deque<Place> forks = new ArrayDeque<>();
        boolean first = true;
        for (Place parent = new Place(0, Side.X); parent != null; first = false) {
            if (draft.tree.weight() + (long) TreeBuilder.WEIGHT_OF_A_NOTE * remarks.size() + forks.size()
                    > TreeBuilder.MOST_WEIGHT) {
                throw new IllegalArgumentException("the library has " + TreeBuilder.TOO_HEAVY);
            }
            Cell cell = cell(in);
            int flags = next(in);
            boolean labelled = (flags & EXTENDED) != 0 && ((next(in) << 8 | next(in)) & 1) != 0;
            Place place = parent;
            if ((flags & NO_MOVE) == 0 && (cell != null || !first)) {
                place = new Place(
                        draft.tree.add(
                                parent.node, cell == null ? new Ply.Pass(parent.turn) : new Move(parent.turn, cell)),
                        parent.turn.opponent());
            }
            if ((flags & (COMMENT | OLD_COMMENT)) != 0) {
                remarks.add(new Remark(place.node, null, (flags & COMMENT) != 0 ? text(in) : oldText(in)));
            }
            String label = labelled ? text(in) : "";
            if (cell != null && !label.isEmpty()) {
                remarks.add(new Remark(parent.node, cell, label));
            }
            if (cell != null && (flags & (MARKED | NO_MOVE)) == MARKED) {
                draft.tree.annotate(
                        place.node,
                        notes -> notes.withOthers(
                                Map.of("MA", List.of("" + (char) ('a' + cell.x()) + (char) ('a' + cell.y())))));
            }
            if ((flags & HAS_SIBLING) != 0) {
                forks.push(parent);
            }
            parent = (flags & NO_CHILDREN) != 0 ? forks.poll() : place;
        }
        return remarks;
    }

    /** Null for a pass, or for an empty root. */
    private static @Nullable Cell cell(Input in) {
        int point = next(in);
        if (point != 0 && (point % 16 == 0 || point / 16 == SIZE)) {
            throw new IllegalArgumentException(
                    "byte " + (in.offset() - 1) + " of the library is " + point + ", which is no point");
        }
        return point == 0 ? null : new Cell(point % 16 - 1, point / 16);
    }

    /** It ends in a zero, and is padded to whole pairs. */
    private static String text(Input in) {
        StringBuilder text = new StringBuilder();
        for (int c = next(in); c != 0; c = next(in)) {
            text.append((char) c);
        }
        if (text.length() % 2 == 0) {
            next(in);
        }
        return text.toString();
    }

    /** Pairs, up to the first that has a high bit set. */
    private static String oldText(Input in) {
        StringBuilder text = new StringBuilder();
        for (int pair = 0; (pair & 0x8080) == 0; ) {
            pair = next(in) << 8 | next(in);
            text.append((char) ((pair >> 8) & 0x7F)).append((char) (pair & 0x7F));
        }
        return text.toString().replace("\0", "");
    }

    private static int next(Input in) {
        if (in.peek() == Input.END) {
            throw new IllegalArgumentException("the library is cut off after " + in.offset() + " bytes");
        }
        return in.next();
    }

    /** A backspace divides a comment's title from its body. */
    private void annotate(List<Remark> remarks, Draft draft) {
        Charset used = charset != null
                ? charset
                : CharsetGuess.of(remarks.stream().map(Remark::bytes).collect(Collectors.joining("\n")), UTF_8);
        if (charset == null && !used.equals(UTF_8)) {
            draft.warn(CharsetGuess.warning(used));
        }
        Map<Integer, StringJoiner> comments = new HashMap<>();
        Map<Integer, Map<Cell, String>> labels = new HashMap<>();
        for (Remark remark : remarks) {
            String text = new String(remark.bytes.getBytes(ISO_8859_1), used);
            if (remark.cell != null) {
                labels.computeIfAbsent(remark.node, node -> new LinkedHashMap<>())
                        .put(remark.cell, text);
            } else {
                Stream.of(text.split("\b", 2))
                        .filter(part -> !part.isEmpty())
                        .forEach(comments.computeIfAbsent(remark.node, node -> new StringJoiner("\n"))::add);
            }
        }
        comments.forEach((node, text) -> draft.tree.annotate(node, notes -> notes.withComment(text.toString())));
        labels.forEach((node, ofNode) -> draft.tree.annotate(node, notes -> notes.withLabels(ofNode)));
    }
}
