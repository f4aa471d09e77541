package io.github.caro4j.examples.desktop;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.SeatedGame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that a file holds: a record, and the rules that it is played under. Immutable. */
record Document(GameRecord record, RuleSet rules) {
    static Document of(Game game) {
        return new Document(GameRecord.of(game), game.board().rules());
    }

    static Document of(SeatedGame game) {
        return new Document(GameRecord.of(game), game.game().board().rules());
    }

    /** The record comes to name the rules, if its main line can be played under them. Undone moves join the tree. */
    static Document opened(GameRecord record, RuleSet rules) {
        Document document = new Document(record, rules);
        try {
            Game game = record.replay(rules);
            if (game.canRedo()) {
                GameNode end = document.end();
                for (Ply ply : game.history().undonePlies()) {
                    end = end.add(ply);
                }
                Game whole = game;
                while (whole.canRedo()) {
                    whole = whole.redo();
                }
                return document.rebuilt(whole, end);
            }
            return record.rules().isPresent()
                    ? document
                    : document.rebuilt(
                            record.result()
                                    .filter(result -> game.outcome().isEmpty() && isDeclared(result))
                                    .map(game::end)
                                    .orElse(game),
                            record.tree());
        } catch (IllegalArgumentException illegal) {
            return document;
        }
    }

    /** Whether people ended the game, and not the board. */
    static boolean isDeclared(Outcome outcome) {
        return !List.of(Outcome.Reason.LINE, Outcome.Reason.NO_MOVES, Outcome.Reason.PASSES)
                .contains(outcome.reason());
    }

    /** From the root through the node, and on by first children. */
    static List<GameNode> lineThrough(GameNode node) {
        List<GameNode> line = new ArrayList<>(List.of(node.root()));
        node.path()
                .forEach(step -> line.add(line.get(line.size() - 1).children().get(step)));
        for (List<GameNode> next = node.children();
                !next.isEmpty();
                next = next.get(0).children()) {
            line.add(next.get(0));
        }
        return line;
    }

    GameNode end() {
        List<GameNode> line = lineThrough(record.tree());
        return line.get(line.size() - 1);
    }

    /** Throws if a move on the way is illegal. */
    Game gameAt(GameNode node) {
        return record.replay(rules, node).withoutUndone();
    }

    /** The opening, if the record tells one that can be played. */
    Optional<SeatedGame> seated() {
        try {
            return record.replaySeated(rules);
        } catch (IllegalArgumentException illegal) {
            return Optional.empty();
        }
    }

    Optional<String> tag(String key) {
        return Optional.ofNullable(record.tags().get(key));
    }

    Optional<Computer> computer() {
        return tag(Computer.TAG).flatMap(Computer::parse);
    }

    /** A blank value removes its tag, as far as the record can be made anew. */
    Document withTags(Map<String, String> changes) {
        Map<String, String> tags = new LinkedHashMap<>(record.tags());
        tags.putAll(changes);
        changes.forEach((key, value) -> tags.remove(key, value.isBlank() ? value : null));
        if (!tags.keySet().containsAll(record.tags().keySet())) {
            try {
                GameRecord bare = bare(record.replay(rules)).withTree(record.tree());
                if (bare.result().equals(record.result())) {
                    return tagged(bare, tags);
                }
            } catch (IllegalArgumentException illegal) {
                // Such a record keeps the tag, with no value.
            }
            changes.forEach((key, value) -> tag(key).ifPresent(old -> tags.put(key, value)));
        }
        return tagged(record, tags);
    }

    private Document tagged(GameRecord untagged, Map<String, String> tags) {
        GameRecord tagged = untagged;
        for (Map.Entry<String, String> tag : tags.entrySet()) {
            tagged = tagged.withTag(tag.getKey(), tag.getValue());
        }
        return new Document(tagged, rules);
    }

    /** A result belongs to the main line. When that changes, a declared one stays as a comment where the game ended. */
    Document withTree(GameNode node, List<Integer> pathOfOldEnd) {
        GameRecord changed = record.withTree(node);
        Optional<Outcome> lost = record.result()
                .filter(result -> isDeclared(result) && !changed.result().equals(Optional.of(result)));
        if (lost.isEmpty() || pathOfOldEnd.isEmpty()) {
            return new Document(changed, rules);
        }
        GameNode end = node.at(pathOfOldEnd);
        String score =
                lost.get().winner().map(side -> side == Side.X ? "1–0" : "0–1").orElse("½–½");
        return new Document(record.withTree(end.withComment((end.comment() + "\n" + score).strip())), rules);
    }

    /** With this game's ending, or its lack of one. The game must be the tree's main line. */
    Document rebuilt(Game game, GameNode tree) {
        return tagged(bare(game).withTree(tree), record.tags());
    }

    /** Keeps the opening, which the game must start with. */
    private GameRecord bare(Game game) {
        Optional<SeatedGame> opening = seated();
        if (opening.isEmpty()) {
            return GameRecord.of(game);
        }
        boolean ended =
                opening.get().game().outcome().filter(Document::isDeclared).isPresent();
        SeatedGame open = ended ? opening.get().undo() : opening.get();
        return GameRecord.of(
                game.outcome().filter(Document::isDeclared).map(open::end).orElse(open));
    }

    /** After a step of the opening, forwards or back. The names and the computer follow their seats to the other colour. */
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
                            Computer.TAG, new Computer(old.level(), old.side().opponent()).toString()));
            tags.putAll(swapped);
        }
        List<Ply> plies = now.game().history().plies();
        GameNode node = record.tree();
        for (Ply ply : plies) {
            node = node.add(ply);
        }
        node = node.children().isEmpty() ? node : node.children().get(0).remove();
        return tagged(GameRecord.of(now).withTree(node), tags);
    }
}
