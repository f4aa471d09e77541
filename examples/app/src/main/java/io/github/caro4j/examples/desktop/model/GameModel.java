package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The open document, and the node of its tree that is shown. Moves, undo and all edits of the tree go through this
 * class.
 *
 * <p>A <i>path</i> names a node by the index of each child on the way from the root, as {@link GameNode#path} does. A
 * <i>line</i> is the list of nodes from the root to a leaf. The review keeps its judgements by path, so it is stopped
 * before any change after which a path may name another node.
 */
public final class GameModel {
    /** How the player came to the shown node. This decides what the next move means, and whether the computer plays. */
    public enum Mode {
        /** The player is looking through the tree. The computer waits, unless the line ends here. */
        BROWSING,
        /** The player is playing on from here. A new move starts a variation. */
        PLAYING,
        /** The player has undone moves of the main line. A new move replaces them, and they become a variation. */
        TAKEN_BACK
    }

    private final Session session;
    private Document document = Document.of(Game.start(RuleSet.CARO, 15));

    /** The line stays the same while the shown node moves along it, so that Forward retraces the steps of Back. */
    private List<GameNode> line = document.record().tree().mainLine();

    private Replay shown = Replay.of(document, line);
    private Mode mode = Mode.BROWSING;

    /** The document's seated game while its opening is being played, and otherwise null. */
    private @Nullable SeatedGame opening;

    /** Whether the result was declared in this window. A result from a file is kept as a comment when it is undone. */
    private boolean endedHere;

    private @Nullable Path file;
    private boolean unsaved;

    GameModel(Session session) {
        this.session = session;
    }

    public Document document() {
        return document;
    }

    public GameRecord record() {
        return document.record();
    }

    public Board board() {
        return game().board();
    }

    public Optional<Computer> computer() {
        return document.computer();
    }

    public Optional<Side> computerSide() {
        return computer().map(Computer::side);
    }

    /** Returns the game up to the shown node. */
    public Game game() {
        return shown.game();
    }

    public GameNode node() {
        return line.get(index());
    }

    public List<GameNode> line() {
        return line;
    }

    /** Returns the index of the shown node in the line. */
    public int index() {
        return shown.index();
    }

    public Mode mode() {
        return mode;
    }

    /** Returns the seated game while its opening is being played. */
    public Optional<SeatedGame> opening() {
        return Optional.ofNullable(opening);
    }

    /** Returns the shown position as a game in which a seat can act. Outside an opening, it has no earlier moves. */
    SeatedGame turn() {
        return opening().orElseGet(() -> SeatedGame.start(OpeningRule.NONE, game().board()));
    }

    /** Only Renju has passes, and a seated game knows from which move on they are allowed. */
    public boolean canPass() {
        return board().rules().equals(RuleSet.RENJU)
                && turn().withPasses(true).refusal(new SeatAction.Pass()).isEmpty();
    }

    /** Tells whether the game can still be called off, which is until both players have acted. */
    public boolean canAbort() {
        boolean early = opening != null || game().ply() < 2;
        return isInPlay()
                && early
                && Room.open(turn(), TimeControl.none(), Instant.EPOCH).canAbort();
    }

    /** Returns the reason why the player's last click, or the record's next move, could not be played. */
    public Optional<IllegalArgumentException> refusal() {
        return shown.refusal();
    }

    /** Returns the file that Save writes without asking. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public boolean isUnsaved() {
        return unsaved;
    }

    public boolean hasNext() {
        return index() < line.size() - 1;
    }

    public boolean isOnMainLine() {
        return node().path().stream().allMatch(step -> step == 0);
    }

    /** Tells whether the game is being played at the shown node, and not only looked at. */
    public boolean isInPlay() {
        return !game().isOver() && (!hasNext() || mode != Mode.BROWSING);
    }

    /** Returns the side whose player must act. In an opening, that player may be placing the other side's stone. */
    public Side sideToAct() {
        return opening == null ? game().board().sideToMove() : opening.sideOf(opening.seatToAct());
    }

    public boolean isComputersTurn() {
        return !game().isOver() && computerSide().equals(Optional.of(sideToAct()));
    }

    public void savedAs(Path saved) {
        file = saved;
        unsaved = false;
        session.changed();
    }

    /** Returns the record to save, whose main line leaves out any moves that are undone at present. */
    public GameRecord storable() {
        return (mode == Mode.TAKEN_BACK && hasNext() ? document.endingAt(node()) : document).storable();
    }

    /** Shows the end of the main line, or the position before its first illegal move. */
    void open(Document opened, @Nullable Path source, boolean isUnsaved) {
        session.reviewer.stop();
        store(opened, opened.end().path(), Mode.BROWSING);
        file = source;
        unsaved = isUnsaved;
        endedHere = false;
        session.changed();
    }

    /** Goes to the node with this index in the line, or to the nearer end of the line. */
    public void goTo(int target) {
        goTo(line.get(Math.max(0, Math.min(line.size() - 1, target))).path());
    }

    /** Goes to a node in order to look at it. */
    public void goTo(List<Integer> path) {
        goTo(path, Mode.BROWSING);
    }

    /** Goes to any node of the tree. It does nothing during an opening, whose earlier steps are not nodes. */
    public void goTo(List<Integer> path, Mode how) {
        if (opening == null) {
            if (path.size() >= line.size() || !line.get(path.size()).path().equals(path)) {
                line = Replay.lineThrough(document.record().tree().at(path));
            }
            show(path.size(), how);
        }
        session.changed();
    }

    /** Goes to the next variation of the shown move for 1, and to the previous one for -1. */
    public void goToVariation(int direction) {
        List<GameNode> siblings = node().parent().map(GameNode::children).orElse(List.of());
        int wanted = index() == 0 ? -1 : node().path().get(index() - 1) + direction;
        if (wanted >= 0 && wanted < siblings.size()) {
            goTo(siblings.get(wanted).path());
        }
    }

    /** Goes to the nearest node of the line that has a comment, forward for 1 and back for -1. */
    public void goToComment(int direction) {
        IntStream.iterate(index() + direction, at -> at >= 0 && at < line.size(), at -> at + direction)
                .filter(at -> !line.get(at).comment().isEmpty())
                .findFirst()
                .ifPresent(this::goTo);
    }

    /** Makes a step of the opening, a move or a pass. If the rules refuse it, {@link #refusal} gives the reason. */
    void act(SeatAction action) {
        try {
            if (opening != null) {
                stepOpening(opening, opening.apply(action));
            } else {
                add(action instanceof SeatAction.Place place ? game().play(place.cell()) : game().pass());
            }
        } catch (IllegalArgumentException refused) {
            shown = new Replay(game(), index(), Optional.of(refused));
        }
        session.changed();
    }

    private void stepOpening(SeatedGame before, SeatedGame after) {
        Document next = document.afterOpeningStep(before, after);
        session.reviewer.stop();
        store(next, next.end().path(), Mode.PLAYING);
    }

    private void add(Game next) {
        GameNode child = withPliesOf(next, node());
        int place = child.path().get(index());
        Mode how = mode == Mode.BROWSING ? Mode.PLAYING : mode;
        if (mode == Mode.TAKEN_BACK && place > 0) {
            session.reviewer.stop();
            edit(node -> withPliesOf(next, node).promote(), how);
        } else if (place < node().children().size()) {
            // The tree has this move already, so the document stays saved.
            line = Replay.lineThrough(child);
            show(index() + 1, how);
        } else {
            edit(node -> withPliesOf(next, node), how);
        }
    }

    /** Adds the plies by which the continuation is longer than the shown game, and returns the last of their nodes. */
    private GameNode withPliesOf(Game continuation, GameNode node) {
        return Document.withPlies(node, continuation.history().plies().subList(game().ply(), continuation.ply()));
    }

    /**
     * Adds a continuation of the shown game to the tree, and shows the position after the given number of its plies.
     */
    void addVariation(Game continuation, int pliesShown) {
        int target = index() + pliesShown;
        edit(node -> withPliesOf(continuation, node), Mode.BROWSING);
        goTo(target);
    }

    /** The computer's first turn cannot be undone, because the computer would only play it again. */
    public boolean canUndo() {
        boolean firstReply = opening == null ? game().ply() == 1 : opening.seatToAct() == Seat.SECOND && canAbort();
        return canUndoOneStep() && !(firstReply && computer().isPresent() && !isComputersTurn() && !game().isOver());
    }

    private boolean canUndoOneStep() {
        int openingPlies = document.seated().map(SeatedGame::openingPlies).orElse(0);
        return opening != null ? opening.canUndo() : isDeclaredOver() || game().ply() > openingPlies;
    }

    private boolean isDeclaredOver() {
        return game().outcome().filter(Document::isDeclared).isPresent();
    }

    /** Takes back a result, a step of the opening or a move, and goes on until it is a person's turn. */
    public void undo() {
        do {
            if (opening != null) {
                stepOpening(opening, opening.undo());
            } else if (isDeclaredOver()) {
                GameNode tree = endedHere ? node() : document.withResultAsComment(node());
                store(document.withResult(Optional.empty(), tree), node().path(), Mode.PLAYING);
            } else {
                // A node that holds only a comment is no move, so it is skipped.
                int lastMove = index();
                while (line.get(lastMove).ply().isEmpty()) {
                    lastMove--;
                }
                show(lastMove - 1, isOnMainLine() ? Mode.TAKEN_BACK : Mode.PLAYING);
            }
        } while (isComputersTurn() && canUndoOneStep());
        session.changed();
    }

    /**
     * Ends the game at the shown node. A result belongs to the end of the main line, so any later moves are deleted.
     */
    void end(Outcome outcome) {
        if (hasNext() || !isOnMainLine()) {
            session.reviewer.stop();
            edit(node -> Document.withoutChildren(node.promote()), mode);
        }
        endedHere = true;
        store(document.withResult(Optional.of(outcome), node()), node().path(), Mode.BROWSING);
        session.changed();
    }

    /** Makes the shown line the main line. */
    public void promote() {
        reshape(GameNode::promote);
    }

    /** Deletes the shown node and all nodes below it. */
    public void delete() {
        reshape(GameNode::remove);
    }

    private void reshape(UnaryOperator<GameNode> change) {
        session.reviewer.stop();
        edit(change, Mode.BROWSING);
        session.changed();
    }

    /** Changes the comment or the labels of the shown node. */
    public void annotate(UnaryOperator<GameNode> change) {
        List<Integer> leaf = line.get(line.size() - 1).path();
        document = document.withTree(change.apply(node()));
        line = Replay.lineThrough(document.record().tree().at(leaf));
        unsaved = true;
        session.changed();
    }

    /** Sets tags of the record. A blank value removes its tag. */
    public void tag(Map<String, String> tags) {
        Document tagged = document.withTags(tags);
        // Choosing an opponent on an empty board is no work that the player could lose.
        boolean worthKeeping = line.size() > 1 || !tags.keySet().equals(Set.of(Computer.TAG));
        unsaved |= worthKeeping && !tagged.record().tags().equals(record().tags());
        document = tagged;
        session.changed();
    }

    /** Lets the computer play a side from the shown position on. With null, two people play. */
    public void setComputer(@Nullable Computer computer) {
        mode = mode == Mode.BROWSING ? Mode.PLAYING : mode;
        tag(Map.of(Computer.TAG, Objects.toString(computer, "")));
    }

    /** Numbers the rows from the other side. The picture stays the same, and the cells get other names. */
    public void renumber() {
        session.reviewer.stop();
        session.clocks.keepRunningThrough(() -> {
            boolean wasUnsaved = unsaved;
            GameRecord renumbered = record().withRowsFromBottom(!record().rowsFromBottom());
            store(new Document(renumbered, document.rules()), node().path(), mode);
            unsaved = wasUnsaved;
        });
        session.changed();
    }

    /** Applies a change to the shown node, and shows the node that the change returns. */
    private void edit(UnaryOperator<GameNode> change, Mode how) {
        GameNode changed = document.changeKeepingNotes(node(), change);
        store(document.withTree(changed), changed.path(), how);
    }

    private void store(Document changed, List<Integer> path, Mode how) {
        document = changed;
        unsaved = true;
        opening = changed.seated()
                .filter(game -> game.isOpening() && !game.isOver())
                .orElse(null);
        line = Replay.lineThrough(changed.record().tree().at(path));
        show(path.size(), how);
    }

    /** Goes as far towards the node with this index as the moves are legal. */
    private void show(int target, Mode how) {
        shown = Replay.of(document, line.subList(0, target + 1));
        mode = how;
    }
}
