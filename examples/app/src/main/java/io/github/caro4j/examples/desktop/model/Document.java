package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** All that a file holds: a record, and the rules that it is played under. Immutable. */
public record Document(GameRecord record, RuleSet rules) {
    public static Document of(Game game) {
        return new Document(GameRecord.of(game), game.board().rules());
    }

    public static Document of(SeatedGame game) {
        return new Document(GameRecord.of(game), game.game().board().rules());
    }

    /** The record comes to name the rules, and has the cell names of its source. Undone moves join the tree. */
    public static Document opened(GameRecord record, RuleSet rules) {
        Document document = new Document(
                record.rules().isPresent()
                        ? record.asInSource()
                        : record.asInSource().withRules(rules),
                rules);
        Game game = document.record.replayLegal(rules);
        if (!game.canRedo()) {
            return document;
        }
        GameNode end = document.end();
        for (Ply ply : game.history().undonePlies()) {
            end = end.add(ply);
        }
        while (game.canRedo()) {
            game = game.redo();
        }
        return document.ended(game.outcome().filter(Document::isDeclared), end);
    }

    /** Whether people ended the game, and not the board. */
    public static boolean isDeclared(Outcome outcome) {
        return !List.of(Outcome.Reason.LINE, Outcome.Reason.NO_MOVES, Outcome.Reason.PASSES)
                .contains(outcome.reason());
    }

    GameNode end() {
        List<GameNode> line = record.tree().mainLine();
        return line.get(line.size() - 1);
    }

    /** The opening, if the record tells one that can be played. */
    public Optional<SeatedGame> seated() {
        try {
            return record.replaySeated(rules);
        } catch (IllegalArgumentException illegal) {
            return Optional.empty();
        }
    }

    /**
     * The record's opening followed by the moves of this line; with no opening rule, if the line does not start with
     * that opening.
     */
    SeatedGame seatedAlong(Game line) {
        List<Ply> plies = line.history().plies();
        SeatedGame game = seated().filter(whole -> whole.openingPlies() <= plies.size()
                        && whole.game()
                                .goTo(whole.openingPlies())
                                .board()
                                .equals(line.goTo(whole.openingPlies()).board()))
                .orElseGet(
                        () -> SeatedGame.start(OpeningRule.NONE, line.history().start()));
        while (game.canUndo() && !game.undo().isOpening()) {
            game = game.undo();
        }
        for (Ply ply : plies.subList(game.game().ply(), plies.size())) {
            game = ply instanceof Move move
                    ? game.apply(new SeatAction.Place(move.cell()))
                    : game.withPasses(true).apply(new SeatAction.Pass());
        }
        return game;
    }

    public Optional<String> tag(String key) {
        return Optional.ofNullable(record.tags().get(key));
    }

    public Optional<Computer> computer() {
        return tag(Computer.TAG).flatMap(Computer::parse);
    }

    /** A blank value removes its tag. */
    Document withTags(Map<String, String> changes) {
        GameRecord tagged = record;
        for (Map.Entry<String, String> tag : changes.entrySet()) {
            tagged = tag.getValue().isBlank()
                    ? tagged.withoutTag(tag.getKey())
                    : tagged.withTag(tag.getKey(), tag.getValue());
        }
        return new Document(tagged, rules);
    }

    /** A result and an opening belong to the main line. When that leaves them behind, they stay as comments. */
    Document withTree(GameNode node, List<Integer> pathOfOldEnd) {
        Document changed = new Document(record.withTree(node), rules);
        GameNode noted = node;
        Optional<Outcome> result = record.result().filter(Document::isDeclared);
        if (result.isPresent() && !changed.record.result().equals(result) && !pathOfOldEnd.isEmpty()) {
            noted = noting(result.get(), noted.at(pathOfOldEnd));
        }
        Optional<SeatedGame> opening = seated();
        if (opening.isPresent() && changed.seated().isEmpty()) {
            noted = withRemark(noted.root(), opening.get().toString());
        }
        return new Document(record.withTree(noted), rules);
    }

    /** In signs that need no language. */
    static GameNode noting(Outcome result, GameNode end) {
        return withRemark(
                end, result.winner().map(side -> side == Side.X ? "1–0" : "0–1").orElse("½–½"));
    }

    private static GameNode withRemark(GameNode node, String remark) {
        return node.withComment((node.comment() + "\n" + remark).strip());
    }

    /**
     * The record to write. Programs lose by moves off the board, which SGF has no words for, so they become a comment.
     */
    public GameRecord storable() {
        for (GameNode node : record.tree().mainLine()) {
            if (node.ply().orElse(null) instanceof Move move && !isOnBoard(move.cell())) {
                List<Ply> plies = record.plies();
                String rest = plies.subList(node.plies().size() - 1, plies.size()).stream()
                        .map(Ply::toString)
                        .collect(Collectors.joining(", "));
                GameNode end = withRemark(node.remove(), rest);
                return withTree(end, end.path()).record;
            }
        }
        return record;
    }

    boolean isOnBoard(Cell cell) {
        return cell.x() >= 0 && cell.x() < record.width() && cell.y() >= 0 && cell.y() < record.height();
    }

    /** With this tree, and this result of its main line or none. */
    Document ended(Optional<Outcome> result, GameNode tree) {
        GameRecord changed = record.withTree(tree);
        return new Document(result.map(changed::withResult).orElseGet(changed::withoutResult), rules);
    }

    /**
     * After a step of the opening, forwards or back. The names and the computer follow their seats to the other colour.
     */
    Document after(SeatedGame before, SeatedGame now) {
        Map<String, String> tags = new LinkedHashMap<>(record.tags());
        if (before.seatOf(Side.X) != now.seatOf(Side.X)) {
            Map<String, String> swapped = new HashMap<>();
            Optional.ofNullable(tags.remove(GameRecord.PLAYER_X))
                    .ifPresent(name -> swapped.put(GameRecord.PLAYER_O, name));
            Optional.ofNullable(tags.remove(GameRecord.PLAYER_O))
                    .ifPresent(name -> swapped.put(GameRecord.PLAYER_X, name));
            computer()
                    .ifPresent(old -> swapped.put(
                            Computer.TAG, new Computer(old.skill(), old.side().opponent()).toString()));
            tags.putAll(swapped);
        }
        List<Ply> plies = now.game().history().plies();
        GameNode node = record.tree();
        for (Ply ply : plies) {
            node = node.add(ply);
        }
        node = node.children().isEmpty() ? node : node.children().get(0).remove();
        return new Document(GameRecord.of(now).withTree(node), rules).withTags(tags);
    }
}
