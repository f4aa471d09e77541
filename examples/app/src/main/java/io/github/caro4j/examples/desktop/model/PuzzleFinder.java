package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.study.Puzzle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the wins by fours in games, and reports each position once. It stops when its thread is interrupted. */
public final class PuzzleFinder {
    static final Limits PER_POSITION = Limits.ofNodes(50_000);

    /** A puzzle, and the way in which its record numbers the rows. */
    public record Found(Puzzle puzzle, boolean rowsFromBottom) {}

    private final Consumer<Found> onFound;
    private final Set<Board> seen = new HashSet<>();

    PuzzleFinder(Consumer<Found> onFound) {
        this.onFound = onFound;
    }

    /**
     * Searches every line of the tree. If a line ends in a puzzle, its moves were written only to set that puzzle up,
     * so its earlier positions are not searched.
     */
    void searchTree(Document document) {
        List<GameNode> pending = new ArrayList<>(List.of(document.record().tree()));
        while (!pending.isEmpty() && !Thread.currentThread().isInterrupted()) {
            GameNode node = pending.remove(0);
            pending.addAll(0, node.children());
            if (node.children().isEmpty()) {
                Game game = Replay.of(document, Replay.lineThrough(node)).game();
                Optional<Puzzle> last = Puzzle.of(game.board(), PER_POSITION)
                        .filter(some -> some.solution().size() > 1);
                report(document, last.map(List::of).orElseGet(() -> Puzzle.findIn(game, PER_POSITION)));
            }
        }
    }

    /** Passes on each of the puzzles whose position has not been reported before. */
    void report(Document source, List<Puzzle> puzzles) {
        puzzles.stream()
                .filter(puzzle -> seen.add(puzzle.board()))
                .forEach(puzzle ->
                        onFound.accept(new Found(puzzle, source.record().rowsFromBottom())));
    }
}
