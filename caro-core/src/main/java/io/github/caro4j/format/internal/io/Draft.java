package io.github.caro4j.format.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Line;
import io.github.caro4j.format.internal.tree.Node;
import io.github.caro4j.format.internal.tree.Notes;
import io.github.caro4j.format.internal.tree.Opening;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.format.internal.tree.Rows;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.format.internal.tree.TreeBuilder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A record while it is being read. A format of one line of play uses {@link #add}, and one of variations the tree. */
public final class Draft {
    public static final int USUAL_SIZE = 15;

    private static final int MOST_WARNINGS = 50;
    private static final int NEXT_SIZE = 20;
    private static final int LARGEST_SIZE = 128;

    public final TreeBuilder tree = new TreeBuilder();
    public final Map<String, String> tags = new LinkedHashMap<>();
    public final Set<Flaw.Finding> warnings = new LinkedHashSet<>();
    public final List<Cell> stones = new ArrayList<>();
    public Rules rules = Rules.NONE;
    public Rows rows = Rows.TOP;
    public Result result = Result.NONE;
    public @Nullable Opening opening;

    /** The charset that the record declares. */
    public Charset charset = UTF_8;

    /** How much of the input the record took. */
    public long characters;

    private int last;
    private Side turn = Side.X;

    public void warn(Flaw flaw, String sentence, Object detail) {
        Flaw.Finding warning = flaw.found(0, sentence, detail);
        boolean fits = warnings.size() < MOST_WARNINGS || warnings.contains(warning);
        warnings.add(fits ? warning : Flaw.LEFT_OUT.found(0, "further warnings were left out", ""));
    }

    public void tagIfGiven(String key, String value) {
        if (!value.isEmpty()) {
            tags.put(key, value);
        }
    }

    public void setUp(Board start) {
        tree.annotate(0, none -> Notes.ofSetUp(start));
        turn = start.sideToMove();
    }

    public Side turn() {
        return turn;
    }

    public void add(Cell cell) {
        add(new Move(turn, cell));
    }

    public void add(Ply ply) {
        checkWeight(0);
        last = tree.add(last, ply);
        if (ply instanceof Move move) {
            stones.add(move.cell());
        }
        turn = ply.side().opponent();
    }

    /** Changes the notes of the ply that was added last, or of the root. */
    public void annotate(UnaryOperator<Notes> change) {
        tree.annotate(last, change);
    }

    /** Throws unless the tree has room for so much more. */
    public void checkWeight(long more) {
        if (tree.weight() + more > TreeBuilder.MOST_WEIGHT) {
            throw Flaw.TOO_LARGE.damage("the record has " + TreeBuilder.TOO_HEAVY, "");
        }
    }

    /** About as many nodes as take the memory that the record does, with its texts. */
    public long weight() {
        return tree.weight() + 2L * (tags.size() + warnings.size()) + characters / 50;
    }

    public Contents finish(Game game) {
        setUp(game.history().start());
        game.history().plies().forEach(this::add);
        result = Result.of(game);
        return finish(game.board().width(), game.board().height());
    }

    /** On the usual board, or the next that holds the stones. */
    public Contents finishWithoutSize() {
        int needed = 0;
        for (Cell stone : stones) {
            needed = Math.max(needed, Math.max(stone.x(), stone.y()) + 1);
            if (needed > LARGEST_SIZE) {
                throw Flaw.SIZE_INVALID.damage("%s is off the largest board, 128x128", stone);
            }
        }
        int size = needed <= USUAL_SIZE ? USUAL_SIZE : Math.max(needed, NEXT_SIZE);
        warn(Flaw.SIZE_ASSUMED, "no board size is given, so %s was assumed", size + "x" + size);
        return finish(size, size);
    }

    public Contents finish(int width, int height) {
        if (Math.min(width, height) < 3 || Math.max(width, height) > LARGEST_SIZE) {
            throw Flaw.SIZE_INVALID.damage(
                    "a board cannot be %s: each side is 3 to 128 cells long", width + "x" + height);
        }
        checkWeight(0);
        Node root = tree.build();
        if (opening != null && !opening.isBorneBy(Line.of(width, height, root.mainLine()))) {
            warn(Flaw.LEFT_OUT, "the opening %q does not fit the moves, and was left out", opening);
            opening = null;
        }
        return new Contents(width, height, rules, rows, tags.isEmpty() ? Map.of() : tags, root, opening, result);
    }
}
