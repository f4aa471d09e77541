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
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** What a file holds: a record, and the rules that it is played under. A document is immutable. */
public record Document(GameRecord record, RuleSet rules) {
    public static Document of(Game game) {
        return new Document(GameRecord.of(game), game.board().rules());
    }

    /**
     * Ends the main line after the node, so that no program shows the undone moves as played. They become a variation
     * beside an empty node, where they keep their comments and their times.
     */
    Document endingAt(GameNode node) {
        return withTree(changeKeepingNotes(node, last -> last.addEmpty().promote()));
    }

    /** Tells whether the outcome cannot be seen from the moves, as with a resignation or a loss on time. */
    public static boolean isDeclared(Outcome outcome) {
        return !List.of(Outcome.Reason.LINE, Outcome.Reason.NO_MOVES, Outcome.Reason.PASSES)
                .contains(outcome.reason());
    }

    /** Adds the plies one below the other, and returns the node of the last one. */
    static GameNode withPlies(GameNode node, List<Ply> plies) {
        for (Ply ply : plies) {
            node = node.add(ply);
        }
        return node;
    }

    static GameNode withoutChildren(GameNode node) {
        while (!node.children().isEmpty()) {
            node = node.children().get(0).remove();
        }
        return node;
    }

    /** Returns the last node of the main line. */
    GameNode end() {
        List<GameNode> line = record.tree().mainLine();
        return line.get(line.size() - 1);
    }

    public Optional<Outcome> declaredResult() {
        return record.result().filter(Document::isDeclared);
    }

    /** Returns the main line with its opening, if the record has an opening and the main line is legal. */
    public Optional<SeatedGame> seated() {
        try {
            return record.replaySeated(rules);
        } catch (IllegalArgumentException illegal) {
            return Optional.empty();
        }
    }

    /** Returns the game from the root to this node with its opening, if it starts with the record's opening. */
    Optional<SeatedGame> seatedUpTo(GameNode node) {
        return withTree(withoutChildren(node.promote())).seated();
    }

    public Optional<String> tag(String key) {
        return Optional.ofNullable(record.tags().get(key));
    }

    public Optional<String> player(Side side) {
        return tag(side == Side.X ? GameRecord.PLAYER_X : GameRecord.PLAYER_O).filter(name -> !name.isBlank());
    }

    Optional<Computer> computer() {
        return tag(Computer.TAG).flatMap(Computer::parse);
    }

    /** Sets tags of the record. A blank value removes its tag. */
    Document withTags(Map<String, String> changes) {
        GameRecord tagged = record;
        for (Map.Entry<String, String> tag : changes.entrySet()) {
            String key = tag.getKey();
            tagged = tag.getValue().isBlank() ? tagged.withoutTag(key) : tagged.withTag(key, tag.getValue());
        }
        return new Document(tagged, rules);
    }

    Document withTree(GameNode node) {
        return new Document(record.withTree(node), rules);
    }

    /** Replaces the tree, and gives its main line this result or none. */
    Document withResult(Optional<Outcome> result, GameNode tree) {
        GameRecord changed = record.withTree(tree);
        return new Document(result.map(changed::withResult).orElseGet(changed::withoutResult), rules);
    }

    /**
     * Applies a change to a node, and returns the changed node. A record drops its result and its opening when the main
     * line no longer fits them. In that case they are kept as comments, so that an edit loses nothing.
     */
    GameNode changeKeepingNotes(GameNode node, UnaryOperator<GameNode> change) {
        GameNode changed = change.apply(node);
        Document after = withTree(changed);
        if (!after.declaredResult().equals(declaredResult())) {
            changed = change.apply(withResultAsComment(end()).at(node.path()));
        }
        Optional<SeatedGame> lost = seated().filter(any -> after.seated().isEmpty());
        return lost.isEmpty()
                ? changed
                : withRemark(changed.root(), lost.get().toString()).at(changed.path());
    }

    /**
     * Adds a declared result to the node's comment, in signs that need no translation. An aborted game has no result to
     * keep.
     */
    GameNode withResultAsComment(GameNode node) {
        return declaredResult()
                .filter(result -> result.reason() != Outcome.Reason.ABORTED)
                .map(result -> result.winner().map(side -> side == Side.X ? "1–0" : "0–1"))
                .map(signs -> withRemark(node, signs.orElse("½–½")))
                .orElse(node);
    }

    private static GameNode withRemark(GameNode node, String remark) {
        return node.withComment((node.comment() + "\n" + remark).strip());
    }

    /**
     * Returns the record to write. A tournament program sometimes loses by playing off the board. SGF cannot hold such
     * a move, so that move and the rest of the main line become a comment.
     */
    public GameRecord storable() {
        for (GameNode node : record.tree().mainLine()) {
            if (node.ply().orElse(null) instanceof Move move && !isOnBoard(move.cell())) {
                String rest = record.plies().stream()
                        .skip(node.plies().size() - 1L)
                        .map(Ply::toString)
                        .collect(Collectors.joining(", "));
                return record.withTree(
                        changeKeepingNotes(node, off -> withResultAsComment(withRemark(off.remove(), rest))));
            }
        }
        return record;
    }

    boolean isOnBoard(Cell cell) {
        return cell.x() >= 0 && cell.x() < record.width() && cell.y() >= 0 && cell.y() < record.height();
    }

    /**
     * Returns the document after a step of the opening has been made or undone. If the players have swapped colours,
     * their names, their clocks and the computer's tag are swapped too.
     */
    Document afterOpeningStep(SeatedGame before, SeatedGame after) {
        GameNode end =
                withoutChildren(withPlies(record.tree(), after.game().history().plies()));
        Document next = new Document(GameRecord.of(after).withTree(end), rules).withTags(record.tags());
        return before.seatOf(Side.X) == after.seatOf(Side.X) ? next : next.withSidesSwapped();
    }

    private Document withSidesSwapped() {
        GameNode end = end();
        for (Side side : Side.values()) {
            Optional<Duration> time = end().timeLeft(side.opponent());
            end = time.isPresent() ? end.withTimeLeft(side, time.get()) : end;
        }
        Optional<Computer> computer =
                computer().map(old -> new Computer(old.skill(), old.side().opponent()));
        return withTree(end)
                .withTags(Map.of(
                        GameRecord.PLAYER_X, player(Side.O).orElse(""),
                        GameRecord.PLAYER_O, player(Side.X).orElse(""),
                        Computer.TAG, computer.map(Computer::toString).orElse("")));
    }
}
