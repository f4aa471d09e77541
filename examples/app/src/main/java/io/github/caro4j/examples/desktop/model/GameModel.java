package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The document in the window, and the place in it that is shown. Every change is a few assignments and a notice. */
public final class GameModel {
    /** What happened, as far as those who listen must tell apart. */
    public enum Change {
        /** Another document, or a tree in which the paths mean other nodes. */
        REPLACED,
        /** A stone, a pass or a step of the opening. */
        PLAYED,
        OTHER
    }

    public interface Listener {
        void changed(Change change);
    }

    private final List<Listener> listeners = new ArrayList<>();
    private Document document;

    /**
     * From the root to a leaf. It stays while the shown node moves along it, so that going forward retraces going back.
     */
    private List<GameNode> line;

    private int index;
    private Game game;

    /** While an opening is being played. */
    private @Nullable SeatedGame opening;

    /** After an undo on the main line, the next move replaces it, and it stays as a variation. */
    private boolean tookBack;

    /** A result that came with the document is worth a comment when it is undone. */
    private boolean endedHere;

    private @Nullable IllegalArgumentException refusal;
    private @Nullable Path file;
    private boolean unsaved;

    GameModel(Document first) {
        document = first;
        line = Replay.lineThrough(first.record().tree());
        game = Game.start(first.rules(), first.record().width(), first.record().height());
        open(first, null, false);
    }

    public void onChange(Listener listener) {
        listeners.add(listener);
    }

    public Document document() {
        return document;
    }

    public Game game() {
        return game;
    }

    public GameNode node() {
        return line.get(index);
    }

    public List<GameNode> line() {
        return line;
    }

    public int index() {
        return index;
    }

    public Optional<SeatedGame> opening() {
        return Optional.ofNullable(opening);
    }

    /** Why the latest attempt to play or to go on failed, if it did. */
    public Optional<IllegalArgumentException> refusal() {
        return Optional.ofNullable(refusal);
    }

    /** Where a plain save goes. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public boolean isUnsaved() {
        return unsaved;
    }

    public void savedAs(Path saved) {
        file = saved;
        unsaved = false;
        announce(Change.OTHER);
    }

    /** Shows the end of the main line, or the position before its first illegal move. */
    public void open(Document opened, @Nullable Path source, boolean isUnsaved) {
        document = opened;
        file = source;
        unsaved = isUnsaved;
        endedHere = false;
        tookBack = false;
        opening = opened.seated()
                .filter(SeatedGame::isOpening)
                .filter(seated -> seated.game().outcome().isEmpty())
                .orElse(null);
        line = Replay.lineThrough(opened.record().tree());
        approach(line.size() - 1);
        announce(Change.REPLACED);
    }

    /** Goes as far towards the node of the line as the moves are legal. */
    private void approach(int target) {
        Replay replay = Replay.of(document.record(), document.rules(), line.subList(0, target + 1));
        game = replay.game();
        index = replay.index();
        refusal = replay.refusal().orElse(null);
    }

    /** To a node of the line, or to the nearer end of it. An opening in play has no past to visit. */
    public void goTo(int target) {
        if (opening == null) {
            tookBack = false;
            approach(Math.max(0, Math.min(line.size() - 1, target)));
            announce(Change.OTHER);
        }
    }

    /** To any node of the tree. */
    public void goTo(List<Integer> path) {
        if (opening == null) {
            GameNode target = document.record().tree().at(path);
            boolean onLine =
                    path.size() < line.size() && line.get(path.size()).path().equals(path);
            line = onLine ? line : Replay.lineThrough(target);
            goTo(path.size());
        }
    }

    /** To the variation before or after this one, if there is one. */
    public void goAside(int way) {
        if (index > 0) {
            List<Integer> path = new ArrayList<>(node().path());
            int siblings = line.get(index - 1).children().size();
            path.set(index - 1, Math.max(0, Math.min(siblings - 1, path.get(index - 1) + way)));
            goTo(path);
        }
    }

    /**
     * A stone, or in an opening whatever a cell stands for. Anywhere but at the end of a line it starts a variation.
     */
    void play(Cell cell) {
        if (opening != null) {
            SeatAction offer = new SeatAction.Offer(cell);
            act(opening.legalActions().contains(offer) ? offer : new SeatAction.Place(cell));
            return;
        }
        try {
            game.play(cell);
            add(new Move(game.board().sideToMove(), cell));
        } catch (IllegalArgumentException e) {
            refuse(e);
        }
    }

    public void pass() {
        add(new Ply.Pass(game.board().sideToMove()));
    }

    private void add(Ply ply) {
        GameNode child = node().add(ply);
        int known = node().children().size();
        if (child.path().get(index) < known && !tookBack) {
            GameNode existing = document.record().tree().at(child.path());
            line = Replay.lineThrough(existing);
            approach(index + 1);
            announce(Change.PLAYED);
        } else if (tookBack && known > 0) {
            edit(child.promote(), oldEndAfterPromoting(child), Change.REPLACED);
            announce(Change.PLAYED);
        } else {
            edit(child, document.end().path(), Change.PLAYED);
        }
    }

    /** A step of the opening, or a stone after it. */
    public void act(SeatAction action) {
        try {
            if (opening != null) {
                step(opening, opening.apply(action), Change.PLAYED);
            } else if (action instanceof SeatAction.Place place) {
                play(place.cell());
            }
        } catch (IllegalArgumentException e) {
            refuse(e);
        }
    }

    private void step(SeatedGame before, SeatedGame now, Change change) {
        document = document.after(before, now);
        opening = now.isOpening() && now.game().outcome().isEmpty() ? now : null;
        show(document.end().path(), change);
    }

    private void refuse(IllegalArgumentException cause) {
        refusal = cause;
        announce(Change.OTHER);
    }

    boolean canUndo() {
        return opening != null
                ? opening.canUndo()
                : isDeclaredOver()
                        || (game.ply() > 0
                                && game.ply()
                                        > document.seated()
                                                .map(SeatedGame::openingPlies)
                                                .orElse(0));
    }

    private boolean isDeclaredOver() {
        return game.outcome().filter(Document::isDeclared).isPresent();
    }

    /** Takes back an ending, a step of the opening or a move. The move stays in the tree. */
    void undo() {
        if (opening != null) {
            step(opening, opening.undo(), Change.REPLACED);
        } else if (isDeclaredOver()) {
            document = document.ended(
                    Optional.empty(),
                    endedHere ? node() : Document.noting(game.outcome().orElseThrow(), node()));
            opening = document.seated().filter(SeatedGame::isOpening).orElse(null);
            show(node().path(), Change.OTHER);
        } else {
            int back = index - 1;
            while (line.get(back + 1).ply().isEmpty()) {
                back--;
            }
            tookBack = isOnMainLine();
            approach(back);
            announce(Change.OTHER);
        }
    }

    /** Whether the position that is shown is being played, and not looked at again. */
    boolean isAtTheEnd() {
        return index == line.size() - 1 || tookBack;
    }

    public boolean canEnd() {
        return game.outcome().isEmpty() && index == line.size() - 1;
    }

    /** Makes this line the game, with this result. */
    public void end(Outcome outcome) {
        promote();
        document = document.ended(Optional.of(outcome), node());
        opening = null;
        endedHere = true;
        show(node().path(), Change.OTHER);
    }

    public boolean isOnMainLine() {
        return node().path().stream().allMatch(step -> step == 0);
    }

    public void promote() {
        if (!isOnMainLine()) {
            edit(node().promote(), oldEndAfterPromoting(node()), Change.REPLACED);
        }
    }

    /** The old main line becomes the second variation where the promoted one left it. */
    private List<Integer> oldEndAfterPromoting(GameNode promoted) {
        List<Integer> end = new ArrayList<>(document.end().path());
        List<Integer> path = promoted.path();
        for (int depth = 0; depth < Math.min(path.size(), end.size()); depth++) {
            if (path.get(depth) > 0) {
                end.set(depth, 1);
                break;
            }
        }
        return end;
    }

    /** Adds moves of both sides in turn below this node, and shows the position after so many of them. */
    void addLine(List<Cell> cells, int shown) {
        GameNode end = node();
        Side side = game.board().sideToMove();
        int target = index + shown;
        for (Cell cell : cells) {
            end = end.add(new Move(side, cell));
            side = side.opponent();
        }
        document = document.withTree(end, document.end().path());
        unsaved = true;
        tookBack = false;
        line = Replay.lineThrough(document.record().tree().at(end.path()));
        goTo(target);
    }

    /** To the nearest node of the line that passes the test, forwards with 1 and back with -1. */
    public void goToNext(int way, Predicate<GameNode> test) {
        IntStream.iterate(index + way, at -> at >= 0 && at < line.size(), at -> at + way)
                .filter(at -> test.test(line.get(at)))
                .findFirst()
                .ifPresent(this::goTo);
    }

    /** Cuts this node and all below it. */
    public void delete() {
        edit(node().remove(), List.of(), Change.REPLACED);
    }

    /** For comments and labels. */
    public void annotate(UnaryOperator<GameNode> change) {
        List<Integer> tip = line.get(line.size() - 1).path();
        document = document.withTree(change.apply(node()), List.of());
        line = Replay.lineThrough(document.record().tree().at(tip));
        unsaved = true;
        announce(Change.OTHER);
    }

    /** A blank value removes its tag. */
    public void tag(Map<String, String> tags) {
        Document tagged = document.withTags(tags);
        // Choosing an opponent for an empty board is no work that could be lost.
        boolean worthKeeping = line.size() > 1 || !tags.keySet().equals(Set.of(Computer.TAG));
        unsaved |=
                worthKeeping && !tagged.record().tags().equals(document.record().tags());
        document = tagged;
        announce(Change.OTHER);
    }

    private void edit(GameNode changed, List<Integer> pathOfOldEnd, Change change) {
        document = document.withTree(changed, pathOfOldEnd);
        show(changed.path(), change);
    }

    private void show(List<Integer> path, Change change) {
        unsaved = true;
        tookBack = false;
        line = Replay.lineThrough(document.record().tree().at(path));
        approach(path.size());
        announce(change);
    }

    /** Others call it too, when their own state has changed and the views must look again. */
    void announce(Change change) {
        listeners.forEach(listener -> listener.changed(change));
    }

    /** Gives the cells of the same picture the names that they have when rows count from its other side. */
    public void renumber() {
        List<Integer> path = node().path();
        open(
                new Document(
                        document.record().withRowsFromBottom(!document.record().rowsFromBottom()), document.rules()),
                file,
                unsaved);
        goTo(path);
    }
}
