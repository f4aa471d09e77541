package io.github.caro4j.examples.desktop;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Ply;
import io.github.caro4j.Refusal;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Level;
import io.github.caro4j.examples.study.SafeFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state of the window. Since a {@link Game} is immutable, every change is one assignment and a notice. */
final class GameModel {
    private final List<Runnable> listeners = new ArrayList<>();
    private final Thinker thinker;
    private Game game;
    private @Nullable Computer computer;
    private @Nullable Cell hint;
    private Map<String, String> tags = Map.of();
    private @Nullable Refusal refusal;

    /** The game as it was started, opened or last saved. */
    private Game safe;

    GameModel(Game game, Executor eventThread) {
        this.thinker = new Thinker(eventThread);
        this.game = game;
        this.safe = game;
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    Game game() {
        return game;
    }

    Optional<Computer> computer() {
        return Optional.ofNullable(computer);
    }

    Optional<Cell> hint() {
        return Optional.ofNullable(hint);
    }

    boolean isThinking() {
        return thinker.isThinking();
    }

    boolean isPersonsTurn() {
        return game.outcome().isEmpty() && !isComputersTurn(game);
    }

    private boolean isComputersTurn(Game position) {
        return computer != null
                && position.outcome().isEmpty()
                && position.board().sideToMove() == computer.side();
    }

    /** Why the latest attempt to play failed, if it did. */
    Optional<Refusal> refusal() {
        return Optional.ofNullable(refusal);
    }

    /** Every move and pass, played or undone. */
    List<Ply> line() {
        return Stream.concat(game.history().plies().stream(), game.history().undonePlies().stream())
                .toList();
    }

    /** Whether closing would lose a game in progress. Stepping through a game does not change it. */
    boolean hasUnsavedPlay() {
        return game.outcome().isEmpty() && !game.goTo(0).equals(safe.goTo(0));
    }

    void play(Cell cell) {
        if (isComputersTurn(game)) {
            return;
        }
        refusal = game.refusal(cell).orElse(null);
        if (refusal == null) {
            change(game.play(cell));
        } else {
            listeners.forEach(Runnable::run);
        }
    }

    void askForHint() {
        thinker.think(game.board(), Level.MASTER, cell -> {
            hint = cell;
            listeners.forEach(Runnable::run);
        });
        listeners.forEach(Runnable::run);
    }

    void stopThinking() {
        thinker.cancel();
    }

    /** The computer's first move cannot be taken back: it would only play again. */
    boolean canUndo() {
        return game.canUndo() && (game.ply() > 1 || !isComputersTurn(game.undo()));
    }

    /** Against the computer, undo and redo go on to the person's turn. */
    void undo() {
        Game back = game.undo();
        change(isComputersTurn(back) ? back.undo() : back);
    }

    void redo() {
        Game on = game.redo();
        change(isComputersTurn(on) && on.canRedo() ? on.redo() : on);
    }

    void goTo(int ply) {
        change(game.goTo(ply));
    }

    void start(Game fresh, @Nullable Computer opponent) {
        begin(fresh, Map.of(), opponent);
    }

    /** Throws, and changes nothing, if the record cannot be played through. */
    void open(GameRecord record, RuleSet rules) {
        begin(record.replay(rules), record.tags(), null);
    }

    void save(Path file, Format format) throws IOException {
        // Only the text format holds undone moves, so the others get the whole line and none is lost.
        GameRecord record = GameRecord.of(format == Format.TEXT ? game : game.goTo(line().size()));
        for (Map.Entry<String, String> tag : tags.entrySet()) {
            record = record.withTag(tag.getKey(), tag.getValue());
        }
        String text = record.format(format).stripTrailing() + "\n";
        SafeFiles.replace(file, out -> out.write(text));
        safe = game;
    }

    private void begin(Game first, Map<String, String> itsTags, @Nullable Computer opponent) {
        computer = opponent;
        safe = first;
        tags = itsTags;
        change(first);
    }

    private void change(Game next) {
        game = next;
        refusal = null;
        hint = null;
        thinker.cancel();
        // In the middle of the move list the computer waits, since its move would drop the later ones.
        if (computer != null && isComputersTurn(game) && !game.canRedo()) {
            thinker.think(game.board(), computer.level(), cell -> change(game.play(cell)));
        }
        listeners.forEach(Runnable::run);
    }
}
