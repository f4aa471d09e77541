package io.github.caro4j.examples.desktop;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.examples.study.Replay;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.SeatedGame;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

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

    GameNode end() {
        List<GameNode> line = Replay.lineThrough(record.tree());
        return line.get(line.size() - 1);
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

    /** The record to write. Programs lose by moves off the board, which SGF has no words for, so they become a comment. */
    GameRecord storable() {
        for (GameNode node : Replay.lineThrough(record.tree())) {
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
