package io.github.caro4j.format.internal.renlib;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.io.RecordFormat;
import io.github.caro4j.format.internal.io.Source;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Rows;
import io.github.caro4j.format.internal.tree.TreeBuilder;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bytes: a header, which the oldest files lack, and then the nodes in pre-order. The board is 15x15. */
public final class RenLibFormat implements RecordFormat {
    private static final String SIGNATURE = "\377RenLib\377";
    private static final String TITLE_END = "\b";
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

    private final Charset charset;

    public RenLibFormat(@Nullable Charset charset) {
        this.charset = Objects.requireNonNullElse(charset, UTF_8);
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
                                new RenLibFormat(ISO_8859_1).readNodes(in, new Draft());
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
            readNodes(in, draft);
        }
        if (in.peek() != Input.END) {
            draft.warn(Flaw.LEFT_OUT, "the bytes after the tree, from byte %s on, were left out", in.offset());
        }
        draft.rows = Rows.BOTTOM;
        return draft.finish(SIZE, SIZE);
    }

    private void readNodes(Input in, Draft draft) {
        Map<Integer, StringBuilder> comments = new HashMap<>();
        Deque<Place> forks = new ArrayDeque<>();
        boolean first = true;
        for (Place parent = new Place(0, Side.X); parent != null; first = false) {
            draft.checkWeight((long) TreeBuilder.WEIGHT_OF_A_NOTE * comments.size() + forks.size());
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
                comments.computeIfAbsent(place.node, any -> new StringBuilder())
                        .append(TITLE_END)
                        .append((flags & COMMENT) != 0 ? text(in) : oldText(in));
            }
            String label = labelled ? text(in) : "";
            if (cell != null && !label.isEmpty()) {
                draft.tree.annotate(parent.node, notes -> notes.withLabel(cell, label));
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
        comments.forEach((node, parts) -> draft.tree.annotate(
                node,
                notes -> notes.withComment(Stream.of(parts.toString().split(TITLE_END, -1))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("\n")))));
    }

    /** Null for a pass, or for an empty root. */
    private static @Nullable Cell cell(Input in) {
        int point = next(in);
        if (point != 0 && (point % 16 == 0 || point / 16 == SIZE)) {
            throw Flaw.UNREADABLE.damage("byte %s of the library is " + point + ", which is no point", in.offset() - 1);
        }
        return point == 0 ? null : new Cell(point % 16 - 1, point / 16);
    }

    /** It ends in a zero, and is padded to whole pairs. */
    private String text(Input in) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (int c = next(in); c != 0; c = next(in)) {
            text.write(c);
        }
        if (text.size() % 2 == 0) {
            next(in);
        }
        try {
            return charset.newDecoder()
                    .decode(ByteBuffer.wrap(text.toByteArray()))
                    .toString();
        } catch (CharacterCodingException misfit) {
            throw Source.misfit(1, charset);
        }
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
            throw Flaw.CUT_OFF.damage("the library is cut off after %s bytes", in.offset());
        }
        return in.next();
    }
}
