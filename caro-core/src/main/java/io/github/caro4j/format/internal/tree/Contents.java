package io.github.caro4j.format.internal.tree;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The header and the tree of a record. This class decides what they mean, whatever format they came from. */
public record Contents(
        int width,
        int height,
        Rules rules,
        RowNumbering rows,
        Map<String, String> tags,
        Node tree,
        @Nullable Opening opening,
        Result result) {

    public Contents withHeader(Rules newRules, Map<String, String> newTags) {
        return new Contents(width, height, newRules, rows, newTags, tree, opening, result);
    }

    public Contents withResult(Result changed) {
        return new Contents(width, height, rules, rows, tags, tree, opening, changed);
    }

    /** The opening and the result are dropped if the new main line does not fit them. */
    public Contents withTree(Node changed) {
        Line line = Line.of(width, height, changed.mainLine());
        Opening kept = opening != null && opening.fits(line) ? opening : null;
        Result still = line.equals(mainLine()) ? result : Result.NONE;
        return new Contents(width, height, rules, rows, tags, changed, kept, still);
    }

    /** Returns the record with its top and bottom swapped, and with this numbering of rows. */
    public Contents mirrored(RowNumbering changed) {
        Mirror mirror = new Mirror(height);
        Opening turned = opening == null ? null : opening.map(mirror::of);
        return new Contents(width, height, rules, changed, tags, mirror.of(tree), turned, mirror.of(result));
    }

    public Line mainLine() {
        return Line.of(width, height, tree.mainLine());
    }

    /** Like {@link #played(RuleSet)} under the record's rules. It is empty if those are unknown. */
    public Optional<Outcome> played() {
        return Optional.ofNullable(rules.known()).flatMap(this::played);
    }

    /** Returns how the main line ends on the board. It is empty if the game is not over or cannot be replayed. */
    public Optional<Outcome> played(RuleSet under) {
        return outcomeOf(() -> mainLine().replay(under));
    }

    private static Optional<Outcome> outcomeOf(Supplier<Game> replay) {
        try {
            return replay.get().outcome();
        } catch (IllegalArgumentException | IllegalStateException noVerdict) {
            return Optional.empty();
        }
    }

    /** Returns the record's result. If it names only a winner and the board agrees, it gets the board's reason. */
    public Optional<Outcome> outcome() {
        return switch (result.kind()) {
            case ENDING -> result.stated();
            case CLAIM, SCORE -> result.stated().map(this::withReasonOfBoard);
            case PLAY -> played();
        };
    }

    private Outcome withReasonOfBoard(Outcome claim) {
        return played().filter(end -> !result.contradicts(end)).orElse(claim);
    }

    /** Returns the outcome on the board if the record gives a different one. */
    public Optional<Outcome> conflict() {
        return result.stated().flatMap(any -> outcomeOf(this::replay)).filter(result::contradicts);
    }

    /** Plays the main line and then its undone moves and ending, and goes back so that those can be redone. */
    public Game replay(RuleSet under) {
        Game game = mainLine().replay(under);
        Game last = Line.play(game, requireNonNullElse(result.undone(), List.of()), false);
        Outcome ending = result.kind() == Result.Kind.ENDING ? result.outcome() : null;
        last = ending == null || last.outcome().isPresent() ? last : last.end(ending);
        while (result.undone() != null
                && (last.ply() > game.ply() || !last.outcome().equals(game.outcome()))) {
            last = last.undo();
        }
        return last;
    }

    /** Replays under the record's own rules. If it names none, all presets must give the same verdict. */
    public Game replay() {
        if (rules.known() != null) {
            return replay(rules.known());
        }
        // Each verdict is mapped to the names of the presets that give it.
        Map<String, String> verdicts = new LinkedHashMap<>();
        RuleSet.presets().forEach(preset -> verdicts.merge(verdict(preset), preset.name(), (a, b) -> a + ", " + b));
        if (verdicts.size() == 1 && !rules.areUnknown()) {
            return replay(RuleSet.FREESTYLE);
        }
        String cause = rules.areUnknown() ? rules.whyUnknown() : "the record names no rules";
        String said = verdicts.entrySet().stream()
                .map(entry -> entry.getKey() + " under " + entry.getValue())
                .collect(joining("; "));
        throw new IllegalStateException(verdicts.size() == 1 ? cause : cause + ", and the presets disagree: " + said);
    }

    private String verdict(RuleSet preset) {
        Line line = mainLine();
        try {
            Game game = Line.play(line.start(preset), line.sinceSetUp(), true);
            if (game.ply() < line.sinceSetUp().size()) {
                return "move " + (game.ply() + 1) + " is illegal";
            }
            Optional<Side> winner = game.board().winner();
            return winner.isPresent() ? winner.get() + " wins" : game.outcome().isPresent() ? "a draw" : "no line wins";
        } catch (IllegalArgumentException bothWon) {
            return "the set-up is impossible";
        }
    }
}
