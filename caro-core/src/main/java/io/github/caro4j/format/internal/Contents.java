package io.github.caro4j.format.internal;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a record says.
 *
 * @param ruleName may name rules that only the user knows
 * @param rules null unless they are known
 */
public record Contents(
        int width,
        int height,
        @Nullable String ruleName,
        @Nullable RuleSet rules,
        Node tree,
        @Nullable Opening opening,
        Result result,
        Map<String, String> tags) {
    // A tag's key is its SGF property.
    public static final String PLAYER_X = "PB";
    public static final String PLAYER_O = "PW";
    public static final String DATE = "DT";
    public static final String EVENT = "EV";

    public Contents withTags(Map<String, String> changed) {
        return new Contents(width, height, ruleName, rules, tree, opening, result, changed);
    }

    public Contents withResult(Result changed) {
        return new Contents(width, height, ruleName, rules, tree, opening, changed, tags);
    }

    public Contents withRules(@Nullable RuleSet known) {
        return new Contents(width, height, ruleName, known, tree, opening, result, tags);
    }

    public Contents withTree(Node changed) {
        Line line = Line.of(width, height, changed.mainLine());
        return new Contents(
                width,
                height,
                ruleName,
                rules,
                changed,
                opening != null && opening.isBorneBy(line) ? opening : null,
                line.equals(mainLine()) ? result : Result.NONE,
                tags);
    }

    public Line mainLine() {
        return Line.of(width, height, tree.mainLine());
    }

    /** The main line with no ending; empty if the rules are unknown or a move is illegal. */
    public Optional<Game> played() {
        try {
            return rules == null ? Optional.empty() : Optional.of(mainLine().replay(rules, result.outlastsPasses()));
        } catch (IllegalArgumentException illegal) {
            return Optional.empty();
        }
    }

    /** A claim that the play bears out gets the play's reason. */
    public Optional<Outcome> outcome() {
        Outcome claim = result.claim();
        if (claim == null) {
            return Optional.ofNullable(result.endingInForce());
        }
        return Optional.of(played().flatMap(Game::outcome)
                .filter(outcome -> outcome.winner().equals(claim.winner()))
                .orElse(claim));
    }

    public Game replay(RuleSet under) {
        Game game = mainLine().replay(under, result.outlastsPasses());
        Game last = Line.play(game, Objects.requireNonNullElse(result.undone(), List.of()));
        Outcome ending = result.ending();
        last = ending == null || last.outcome().isPresent() ? last : last.end(ending);
        while (result.undone() != null
                && (last.ply() > game.ply() || !last.outcome().equals(game.outcome()))) {
            last = last.undo();
        }
        return last;
    }
}
