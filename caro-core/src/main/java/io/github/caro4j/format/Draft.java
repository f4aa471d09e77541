package io.github.caro4j.format;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A record while it is being read. */
final class Draft {
    private static final Pattern RULE_NAME = Pattern.compile("[a-z][a-z0-9+-]*");
    private static final int MOST_WARNINGS = 50;
    private static final int LONGEST_LEGAL_GAME = 128 * 128;

    final List<Move> moves = new ArrayList<>();
    final Map<String, String> tags = new LinkedHashMap<>();

    @Nullable
    Outcome ending;

    @Nullable
    Outcome claim;

    private final Set<String> warnings = new LinkedHashSet<>();
    private final Map<Move, Move> sharedMoves = new HashMap<>();
    private @Nullable String ruleName;
    private @Nullable RuleSet rules;

    void warn(String warning) {
        warnings.add(warnings.size() < MOST_WARNINGS ? warning : "further warnings were left out");
    }

    void add(Side side, Cell cell) {
        Move move = new Move(side, cell);
        // An absurdly long record must reach the size limit before it exhausts a small heap.
        moves.add(moves.size() < LONGEST_LEGAL_GAME ? move : sharedMoves.computeIfAbsent(move, same -> same));
    }

    void setRules(RuleSet known) {
        rules = known;
        ruleName = known.name();
    }

    /** An unknown name is kept if it could be that of a user's rules. */
    void setRules(String name) {
        try {
            setRules(RuleSet.named(name));
        } catch (IllegalArgumentException unknown) {
            warn("the rules " + Text.quote(name) + " are unknown");
            ruleName = RULE_NAME.matcher(name).matches() ? name : null;
        }
    }

    GameRecord finish(SetUp start) {
        return new GameRecord(
                new Contents(ruleName, start, moves, null, ending, claim, tags), rules, new ArrayList<>(warnings));
    }

    /** A line of text leaves it to the board to give the result. */
    GameRecord finish(GameLine line) {
        if (line.rules() != null) {
            setRules(line.rules());
        }
        GameLine named = new GameLine(ruleName, line.start(), line.moves(), line.undone(), line.ending());
        Optional<Outcome> onBoard =
                GameRecord.outcomeOnBoard(Contents.of(named, null), line.ending() == null ? rules : null);
        return new GameRecord(Contents.of(named, onBoard.orElse(null)), rules, new ArrayList<>(warnings));
    }
}
