package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CUT_OFF;
import static io.github.caro4j.format.Problem.Kind.LEFT_OUT;
import static io.github.caro4j.format.Problem.Kind.UNREADABLE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.tree.RowNumbering;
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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads RenLib's binary libraries, which are trees on 15x15. A header comes first, except in the oldest files. The
 * nodes follow in pre-order. Each has a byte for its point and a byte of flags, and then perhaps a comment and a label.
 *
 * @param given the charset that the caller gave. Without one, the texts must be valid UTF-8
 */
record RenLibFormat(@Nullable Charset given) implements RecordFormat {
    private static final String SIGNATURE = "\377RenLib\377";

    /** This byte divides the title of a comment from its body. */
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

    /**
     * A file with no header starts at the centre, whose byte is also the letter "x". So it is recognised only if it has
     * bytes that a text would not have, and the whole input is one tree.
     */
    @Override
    public boolean recognises(Input in) {
        boolean binary = in.peek() == CENTRE
                && IntStream.range(1, 256)
                        .map(in::peekIfReady)
                        .anyMatch(c -> c == NO_CHILDREN || (c >= 0 && c < '\t') || c >= 0x80);
        return in.startsWith(SIGNATURE) || (binary && in.lookAhead(() -> isOneTree(in)));
    }

    private static boolean isOneTree(Input in) {
        try {
            new RenLibFormat(ISO_8859_1).readNodes(in, new Draft());
            return in.peek() == Input.END;
        } catch (RecordException notATree) {
            return false;
        }
    }

    @Override
    public void read(Input in, Draft draft) {
        for (int left = in.startsWith(SIGNATURE) ? HEADER_BYTES : 0; left > 0; left--) {
            next(in);
        }
        if (in.peek() != Input.END) {
            readNodes(in, draft);
        }
        if (in.peek() != Input.END) {
            draft.warn(LEFT_OUT, "the bytes after the tree, from byte %s on, were left out", in.offset());
        }
        draft.rows = RowNumbering.BOTTOM;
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
                Ply ply = cell == null ? new Ply.Pass(parent.turn) : new Move(parent.turn, cell);
                place = new Place(draft.tree.add(parent.node, ply), parent.turn.opponent());
            }
            if ((flags & (COMMENT | OLD_COMMENT)) != 0) {
                comments.computeIfAbsent(place.node, any -> new StringBuilder())
                        .append(TITLE_END)
                        .append((flags & COMMENT) != 0 ? text(in, cell, draft) : oldText(in));
            }
            String label = labelled ? text(in, cell, draft) : "";
            if (cell != null && !label.isEmpty()) {
                draft.tree.annotate(parent.node, notes -> notes.withLabel(cell, label));
            }
            if (cell != null && (flags & (MARKED | NO_MOVE)) == MARKED) {
                List<String> point = List.of(Sgf.letters(cell));
                draft.tree.annotate(place.node, notes -> notes.withOthers(Map.of("MA", point)));
            }
            if ((flags & HAS_SIBLING) != 0) {
                forks.push(parent);
            }
            parent = (flags & NO_CHILDREN) != 0 ? forks.poll() : place;
        }
        // Several nodes of the file may add to one comment. Its title and its parts become lines.
        comments.forEach((node, parts) -> {
            String comment = parts.toString()
                    .replaceAll("^\\x08++|(?<!\\x08)\\x08++\\z", "")
                    .replaceAll("\\x08++", "\n");
            draft.tree.annotate(node, notes -> notes.withComment(comment));
        });
    }

    /** Reads a point. It returns null for a pass and for an empty root. */
    private static @Nullable Cell cell(Input in) {
        int point = next(in);
        if (point != 0 && (point % 16 == 0 || point / 16 == SIZE)) {
            throw UNREADABLE.error("byte %s of the library is " + point + ", which is no point", in.offset() - 1);
        }
        return point == 0 ? null : new Cell(point % 16 - 1, point / 16);
    }

    /** Reads a text that ends in a zero byte. A second zero follows if that is needed for an even length. */
    private String text(Input in, @Nullable Cell cell, Draft draft) {
        long start = in.offset();
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (int c = next(in); c != 0; c = next(in)) {
            text.write(c);
        }
        if (text.size() % 2 == 0) {
            next(in);
        }
        Charset charset = given == null ? UTF_8 : given;
        try {
            return charset.newDecoder()
                    .decode(ByteBuffer.wrap(text.toByteArray()))
                    .toString();
        } catch (CharacterCodingException invalid) {
            if (given == null) {
                throw ByteSource.wrongCharset(1, charset);
            }
            // Old programs cut a comment at a number of bytes, even in the middle of a character.
            draft.warn(ByteSource.replaced(
                    0, "the text at byte " + start + (cell == null ? "" : ", on " + cell + ","), charset));
            return new String(text.toByteArray(), charset);
        }
    }

    /**
     * Reads a comment of the oldest kind. It has pairs of bytes, and ends with the first pair that has a high bit set.
     */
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
            throw CUT_OFF.error("the library is cut off after %s bytes", in.offset());
        }
        return in.next();
    }
}
