package io.github.caro4j.format.internal.tree;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a record says, and the one place that decides what it means. */
public record Contents(
        int width,
        int height,
        Rules rules,
        Rows rows,
        Map<String, String> tags,
        Node tree,
        @Nullable Opening opening,
        Result result) {
    // A tag's key is its SGF property.
    public static final String PLAYER_X = "PB";
    public static final String PLAYER_O = "PW";
    public static final String DATE = "DT";
    public static final String EVENT = "EV";

    public Contents withHeader(Rules newRules, Map<String, String> newTags, Result newResult) {
        return new Contents(width, height, newRules, rows, newTags, tree, opening, newResult);
    }

    public Contents withTree(Node changed) {
        Line line = Line.of(width, height, changed.mainLine());
        Opening kept = opening != null && opening.isBorneBy(line) ? opening : null;
        return new Contents(
                width, height, rules, rows, tags, changed, kept, line.equals(mainLine()) ? result : Result.NONE);
    }

    public Contents withRows(Rows changed) {
        return new Contents(width, height, rules, changed, tags, tree, opening, result);
    }

    public Contents mirrored(Rows changed) {
        Mirror mirror = new Mirror(height);
        List<Ply> undone = result.undone() == null
                ? null
                : result.undone().stream().map(mirror::of).collect(Collectors.toList());
        Result turned = new Result(result.kind(), result.outcome(), undone, result.spelling());
        return new Contents(
                width,
                height,
                rules,
                changed,
                tags,
                mirror.of(tree),
                opening == null ? null : opening.map(mirror::of),
                turned);
    }

    public Line mainLine() {
        return Line.of(width, height, tree.mainLine());
    }

    /**
     * How the main line ends on the board; empty if it goes on, if a move is illegal, or if that depends on unknown
     * rules.
     */
    public Optional<Outcome> played() {
        try {
            return rules.known() == null
                    ? Optional.empty()
                    : mainLine().replay(rules.known()).outcome();
        } catch (IllegalArgumentException illegal) {
            return Optional.empty();
        }
    }

    /** A claim that the play bears out gets the play's reason. */
    public Optional<Outcome> outcome() {
        return switch (result.kind()) {
            case ENDING -> result.stated();
            case CLAIM ->
                result.stated()
                        .map(claim -> played().filter(end -> end.winner().equals(claim.winner()))
                                .orElse(claim));
            case PLAY -> played();
        };
    }

    /** The board's outcome, if the record gives another. */
    public Optional<Outcome> conflict() {
        try {
            return result.stated()
                    .flatMap(any -> replay().outcome())
                    .filter(end -> result.contradicts(Optional.of(end)));
        } catch (IllegalArgumentException | IllegalStateException noVerdict) {
            return Optional.empty();
        }
    }

    public Game replay(RuleSet under) {
        Game game = mainLine().replay(under);
        Game last = Line.play(game, Objects.requireNonNullElse(result.undone(), List.of()), false);
        Outcome ending = result.kind() == Result.Kind.ENDING ? result.outcome() : null;
        last = ending == null || last.outcome().isPresent() ? last : last.end(ending);
        while (result.undone() != null
                && (last.ply() > game.ply() || !last.outcome().equals(game.outcome()))) {
            last = last.undo();
        }
        return last;
    }

    /** Under the record's own rules or, if it names none, under any preset, as long as that makes no difference. */
    public Game replay() {
        if (rules.known() != null) {
            return replay(rules.known());
        }
        Map<String, List<RuleSet>> verdicts = new LinkedHashMap<>();
        RuleSet.presets()
                .forEach(preset -> verdicts.computeIfAbsent(verdict(preset), any -> new ArrayList<>())
                        .add(preset));
        if (verdicts.size() == 1 && !rules.areUnknown()) {
            return replay(RuleSet.FREESTYLE);
        }
        List<String> said = new ArrayList<>();
        verdicts.forEach((verdict, presets) ->
                said.add(verdict + " under " + presets.toString().replaceAll("[\\[\\]]", "")));
        throw new IllegalStateException((rules.areUnknown()
                        ? "the rules " + Text.quote(rules.spelling()) + " are unknown"
                        : "the record names no rules")
                + (said.size() == 1 ? "" : ", and the presets disagree: " + String.join("; ", said)));
    }

    private String verdict(RuleSet preset) {
        Line line = mainLine();
        try {
            Game game = Line.play(line.start(preset), line.sinceSetUp(), true);
            return game.ply() < line.sinceSetUp().size()
                    ? "move " + (game.ply() + 1) + " is illegal"
                    : game.outcome()
                            .map(end -> end.winner().map(side -> side + " wins").orElse("a draw"))
                            .orElse("no line wins");
        } catch (IllegalArgumentException bothWon) {
            return "the set-up is impossible";
        }
    }
}
