package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.LEFT_OUT;
import static io.github.caro4j.format.Problem.Kind.SIZE_ASSUMED;
import static io.github.caro4j.format.Problem.Kind.SIZE_INVALID;
import static io.github.caro4j.format.Problem.Kind.TOO_LARGE;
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
import io.github.caro4j.format.internal.tree.RowNumbering;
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

/**
 * A record while it is being read. A format fills in the fields, and the reader then calls {@link #finish}. A format
 * with one line of play adds its moves with {@link #add}, and a format with variations uses {@link #tree}.
 */
final class Draft {
    static final int USUAL_SIZE = 15;

    private static final int MOST_WARNINGS = 50;
    private static final int NEXT_SIZE = 20;
    private static final int LARGEST_SIZE = 128;

    /** Each record under a house rule has its own table of the runs that win. */
    private static final int WEIGHT_OF_A_HOUSE_RULE = 25;

    final TreeBuilder tree = new TreeBuilder();
    final Map<String, String> tags = new LinkedHashMap<>();
    final Set<Problem> problems = new LinkedHashSet<>();
    final List<Cell> stones = new ArrayList<>();

    /** A format that is played only on 15x15 need not set the size. */
    Size size = new Size(USUAL_SIZE, USUAL_SIZE);

    Rules rules = Rules.NONE;
    RowNumbering rows = RowNumbering.TOP;
    Result result = Result.NONE;

    @Nullable
    Opening opening;

    /** Whether the file follows the style of chess, in which the score 1-0 is a win for White. */
    boolean mayScoreAsInChess;

    /** The charset that the record declares. */
    Charset charset = UTF_8;

    /** How many characters of the input the record took. */
    long characters;

    /** The record's first line, or 0 until a record is found. An error that has no line of its own gets this one. */
    int line;

    /** The number of the node that was added last. */
    private int last;

    /** The side whose ply comes next. */
    Side turn = Side.X;

    /** Reports a problem that does not stop the reading. {@link Problem.Kind#atLine} explains the parameters. */
    void warn(Problem.Kind kind, String sentence, Object detail) {
        warn(kind.problem(sentence, detail));
    }

    void warn(Problem problem) {
        boolean fits = problems.size() < MOST_WARNINGS || problems.contains(problem);
        problems.add(fits ? problem : LEFT_OUT.problem("further warnings were left out", ""));
    }

    void tagIfGiven(String key, String value) {
        if (!value.isEmpty()) {
            tags.put(key, value);
        }
    }

    /** Takes the size, the stones and the side to move from a board. */
    void setUp(Board start) {
        size = new Size(start.width(), start.height());
        tree.annotate(0, none -> Notes.ofSetUp(start));
        turn = start.sideToMove();
    }

    void add(Cell cell) {
        add(new Move(turn, cell));
    }

    void add(Ply ply) {
        checkWeight(0);
        last = tree.add(last, ply);
        if (ply instanceof Move move) {
            stones.add(move.cell());
        }
        turn = ply.side().opponent();
    }

    /** Changes the notes of the ply that was added last, or of the root. */
    void annotate(UnaryOperator<Notes> change) {
        tree.annotate(last, change);
    }

    /** Throws if the tree would pass its limit with this much more weight. */
    void checkWeight(long more) {
        if (tree.weight() + more > TreeBuilder.MOST_WEIGHT) {
            throw TOO_LARGE.error("the record has " + TreeBuilder.TOO_HEAVY, "");
        }
    }

    /** Estimates the memory that the record takes with its texts. The unit is the memory of one node. */
    long weight() {
        return tree.weight()
                + (rules.hasDefinition() ? WEIGHT_OF_A_HOUSE_RULE : 0)
                + 2L * (tags.size() + problems.size())
                + characters / 50;
    }

    void addGame(Game game) {
        setUp(game.history().start());
        game.history().plies().forEach(this::add);
        result = Result.of(game);
    }

    /**
     * Returns 15x15 if the stones fit, or else 20x20, or else the smallest square that holds them. It warns of the
     * guess.
     */
    Size guessSize() {
        int needed = 0;
        for (Cell stone : stones) {
            needed = Math.max(needed, Math.max(stone.x(), stone.y()) + 1);
            if (needed > LARGEST_SIZE) {
                throw SIZE_INVALID.error("%s is off the largest board, 128x128", stone);
            }
        }
        int side = needed <= USUAL_SIZE ? USUAL_SIZE : Math.max(needed, NEXT_SIZE);
        warn(SIZE_ASSUMED, "no board size is given, so %s was assumed", side + "x" + side);
        return new Size(side, side);
    }

    Contents finish() {
        int width = size.width();
        int height = size.height();
        if (Math.min(width, height) < 3 || Math.max(width, height) > LARGEST_SIZE) {
            throw SIZE_INVALID.error("a board cannot be %s: each side is 3 to 128 cells long", width + "x" + height);
        }
        checkWeight(0);
        Node root = tree.build();
        if (opening != null && !opening.fits(Line.of(width, height, root.mainLine()))) {
            warn(LEFT_OUT, "the opening %q does not fit the moves, and was left out", opening);
            opening = null;
        }
        Map<String, String> kept = tags.isEmpty() ? Map.of() : tags;
        Contents contents = new Contents(width, height, rules, rows, kept, root, opening, result);
        return result.kind() == Result.Kind.SCORE ? Results.checkScore(contents, this) : contents;
    }
}
