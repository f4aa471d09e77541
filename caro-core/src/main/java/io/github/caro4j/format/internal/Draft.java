package io.github.caro4j.format.internal;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A record while it is being read. A format of one line of play uses {@link #add}, and one of variations the tree. */
public final class Draft {
    public static final int USUAL_SIZE = 15;

    private static final Pattern RULE_NAME = Pattern.compile("[a-z][a-z0-9+-]*+");
    private static final int MOST_WARNINGS = 50;
    private static final int NEXT_SIZE = 20;
    private static final int LARGEST_SIZE = 128;

    public final TreeBuilder tree = new TreeBuilder();
    public final Map<String, String> tags = new LinkedHashMap<>();
    public Result result = Result.NONE;
    public @Nullable Opening opening;

    private final Set<String> warnings = new LinkedHashSet<>();
    private final List<Cell> stones = new ArrayList<>();
    private @Nullable String ruleName;
    private @Nullable RuleSet rules;
    private int last;
    private Side turn = Side.X;

    public static Contents contentsOf(Game game, @Nullable Opening opening) {
        Draft draft = new Draft();
        draft.setRules(game.board().rules());
        draft.opening = opening;
        return draft.finish(game);
    }

    public void warn(String warning) {
        warnings.add(
                warnings.size() < MOST_WARNINGS || warnings.contains(warning)
                        ? warning
                        : "further warnings were left out");
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    public void setRules(RuleSet known) {
        rules = known;
        ruleName = known.name();
    }

    /** An unknown name is kept if it could be that of a user's rules. */
    public void setRules(String name) {
        try {
            setRules(RuleSet.named(name));
        } catch (IllegalArgumentException unknown) {
            warn("the rules " + Text.quote(name) + " are unknown");
            ruleName = RULE_NAME.matcher(name).matches() ? name : null;
        }
    }

    public Optional<RuleSet> rules() {
        return Optional.ofNullable(rules);
    }

    public Optional<String> ruleName() {
        return Optional.ofNullable(ruleName);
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

    /** Past the limit nothing is kept, and the record is refused at its end. */
    public void add(Ply ply) {
        if (tree.weight() <= TreeBuilder.MOST_WEIGHT) {
            last = tree.add(last, ply);
            if (ply instanceof Move move) {
                stones.add(move.cell());
            }
        }
        turn = ply.side().opponent();
    }

    /** Changes the notes of the ply that was added last, or of the root. */
    public void annotate(UnaryOperator<Notes> change) {
        tree.annotate(last, change);
    }

    public List<Cell> stones() {
        return stones;
    }

    void checkWeight() {
        if (tree.weight() > TreeBuilder.MOST_WEIGHT) {
            throw new IllegalArgumentException("the record has " + TreeBuilder.TOO_HEAVY);
        }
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
                throw new IllegalArgumentException(stone + " is off the largest board, 128x128");
            }
        }
        int size = needed <= USUAL_SIZE ? USUAL_SIZE : Math.max(needed, NEXT_SIZE);
        warn("no board size is given, so " + size + "x" + size + " was assumed");
        return finish(size, size);
    }

    public Contents finish(int width, int height) {
        // The builder refuses a size that no board has.
        Board.builder(Tokens.UNJUDGED, width, height);
        checkWeight();
        Node root = tree.build();
        if (opening != null && !opening.isBorneBy(Line.of(width, height, root.mainLine()))) {
            warn("the opening " + Text.quote(opening.toString()) + " does not fit the moves, and was left out");
            opening = null;
        }
        return new Contents(width, height, ruleName, rules, root, opening, result, tags.isEmpty() ? Map.of() : tags);
    }
}
