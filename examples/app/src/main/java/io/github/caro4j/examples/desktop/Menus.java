package io.github.caro4j.examples.desktop;

import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.board.BoardView;
import io.github.caro4j.examples.desktop.dialogs.FileDialogs;
import io.github.caro4j.examples.desktop.dialogs.GameDialogs;
import io.github.caro4j.examples.desktop.model.Analyst;
import io.github.caro4j.examples.desktop.model.Clips;
import io.github.caro4j.examples.desktop.model.Computer;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Messages;
import io.github.caro4j.examples.desktop.model.Reviewer;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.panels.CommentBox;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import io.github.caro4j.opening.SeatAction;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;

/** The menu bar, which lists everything that the player can ask for, with its keys and its conditions. */
final class Menus {
    final JMenuBar bar = new JMenuBar();

    private final Session session;
    private final GameModel model;
    private final Map<String, JMenuItem> items = new HashMap<>();

    Menus(GameDialogs games, BoardView board, CommentBox comment, Runnable exit) {
        session = games.session();
        model = session.model;
        addFileMenu(games, games.files(), exit);
        addGameMenu(games);
        addStudyMenu(games, board, comment);
        addViewMenu(board);
        startMenu("menu.language");
        for (Locale language : List.of(Messages.VIETNAMESE, Locale.ENGLISH)) {
            BooleanSupplier spoken = () -> session.messages().locale().equals(language);
            toggle("language." + language, "", () -> session.setLanguage(language), spoken);
        }
    }

    private void addFileMenu(GameDialogs games, FileDialogs files, Runnable exit) {
        Clips clips = new Clips(session);
        Path played = session.settings.playedGames();
        startMenu("menu.file");
        item("new", "ctrl N", games::newGame);
        item("open", "ctrl O", files::open);
        item("open.played", "", () -> files.open(played), () -> Files.exists(played));
        item("save", "ctrl S", files::save, this::inGame);
        item("saveAs", "ctrl shift S", files::saveAs, this::inGame);
        item("export", "", files::exportPicture, this::inGame);
        menu().addSeparator();
        item("copy.moves", "ctrl C", () -> copy(model.game()), this::inGame);
        item("copy.link", "", () -> copy(clips.link()), this::inGame, clips::fitsALink);
        item("copy.diagram", "ctrl shift C", () -> copy(model.board()), this::inGame);
        item("paste", "ctrl V", files::paste);
        menu().addSeparator();
        item("exit", "ctrl Q", exit);
    }

    private void addGameMenu(GameDialogs games) {
        startMenu("menu.game");
        item("undo", "ctrl Z", model::undo, this::inGame, model::canUndo);
        item("hint", "ctrl I", session.analyst::askForHint, session.analyst::canAsk, session::awaitsAMove);
        item("pass", "", () -> session.act(new SeatAction.Pass()), this::inTree, model::canPass, session::awaitsAMove);
        item("resign", "", games::resign, this::inGame, model::isInPlay);
        BooleanSupplier twoPeople = () -> model.computer().isEmpty();
        Outcome agreed = Outcome.draw(Outcome.Reason.AGREEMENT);
        item("agree", "", () -> games.end(agreed), this::inGame, model::isInPlay, twoPeople);
        item("abort", "", () -> games.end(Outcome.draw(Outcome.Reason.ABORTED)), this::inGame, model::canAbort);
        menu().addSeparator();
        for (Optional<Side> side : Computer.SIDES) {
            BooleanSupplier chosen = () -> model.computerSide().equals(side);
            toggle(Computer.keyOf(side), "", () -> session.setOpponent(side), chosen, this::inGame);
        }
        menu().addSeparator();
        item("players", "", games::editPlayers, this::inGame);
    }

    private void addStudyMenu(GameDialogs games, BoardView board, CommentBox comment) {
        Analyst analyst = session.analyst;
        Reviewer reviewer = session.reviewer;
        startMenu("menu.study");
        item("back", "PAGE_UP", () -> session.step(-1), this::inTree, () -> model.index() > 0 || analyst.steps() > 0);
        BooleanSupplier goesOn = () -> model.hasNext() || !analyst.win().isEmpty();
        item("forward", "PAGE_DOWN", () -> session.step(1), this::inTree, goesOn);
        item("first", "HOME", () -> model.goTo(0), this::inTree, () -> model.index() > 0);
        item("last", "END", () -> model.goTo(Integer.MAX_VALUE), this::inTree, model::hasNext);
        menu().addSeparator();
        item("mistake.next", "F8", () -> reviewer.goToMistake(1), this::inTree, reviewer::isShown);
        item("mistake.previous", "shift F8", () -> reviewer.goToMistake(-1), this::inTree, reviewer::isShown);
        item("comment.next", "F9", () -> model.goToComment(1), this::inTree);
        item("comment.previous", "shift F9", () -> model.goToComment(-1), this::inTree);
        menu().addSeparator();
        item("variation.previous", "alt LEFT", () -> model.goToVariation(-1), this::inTree);
        item("variation.next", "alt RIGHT", () -> model.goToVariation(1), this::inTree);
        item("promote", "ctrl M", model::promote, this::inTree, () -> !model.isOnMainLine());
        item("delete", "DELETE", games::delete, this::inTree, () -> model.index() > 0);
        item("comment.edit", "ctrl K", comment::edit, this::inGame);
        item("label", "ctrl L", () -> games.editLabel(board.cursorCell()), this::inGame);
        menu().addSeparator();
        toggle("analysis", "F5", analyst::toggleLive, analyst::isLive, this::inGame);
        toggle(
                "review",
                "F6",
                reviewer::toggle,
                reviewer::isShown,
                this::inTree,
                () -> model.line().size() > 1);
        item("solve", "F7", analyst::findWin, analyst::canAsk);
        item("edit", "ctrl E", () -> session.editor.show(model.board()), this::inGame);
        menu().addSeparator();
        item("quiz.own", "", session.quiz::solveOwnGame, this::inTree);
        item("quiz.file", "", games.files()::solvePuzzles, this::inGame);
    }

    private void addViewMenu(BoardView board) {
        startMenu("menu.view");
        for (Settings.View view : Settings.View.values()) {
            // A record that counts its rows from the bottom is always drawn that way.
            BooleanSupplier free =
                    () -> view != Settings.View.FROM_BOTTOM || !model.record().rowsFromBottom();
            toggle("view." + view, "", () -> session.toggle(view), () -> session.settings.shows(view), free);
        }
        item("renumber", "", model::renumber, this::inTree);
        menu().addSeparator();
        item("zoom.in", "ctrl EQUALS", () -> board.zoom(1));
        item("zoom.out", "ctrl MINUS", () -> board.zoom(-1));
        item("zoom.fit", "ctrl 0", () -> board.zoom(0));
    }

    /** This is the condition of the items that need the document on the board. */
    private boolean inGame() {
        return session.showsDocument();
    }

    /**
     * This is the condition of the items that work on the tree of moves, which an opening in progress does not have.
     */
    private boolean inTree() {
        return inGame() && model.opening().isEmpty();
    }

    private void startMenu(String key) {
        JMenu started = bar.add(new JMenu());
        session.watch(() -> started.setText(session.text(key)));
    }

    /** Returns the menu that is being filled. */
    private JMenu menu() {
        return bar.getMenu(bar.getMenuCount() - 1);
    }

    /**
     * Adds an item, which is enabled while all its conditions hold.
     *
     * @param key names the item's text among the messages
     * @param keys the keyboard shortcut, or an empty text
     */
    private void item(String key, String keys, Runnable action, BooleanSupplier... conditions) {
        add(new JMenuItem(), key, keys, action, conditions);
    }

    /** Adds an item with a check mark. */
    private void toggle(String key, String keys, Runnable action, BooleanSupplier on, BooleanSupplier... conditions) {
        JMenuItem item = new JCheckBoxMenuItem();
        add(item, key, keys, action, conditions);
        session.watch(() -> item.setSelected(on.getAsBoolean()));
    }

    private void add(JMenuItem item, String key, String keys, Runnable action, BooleanSupplier... conditions) {
        item.setAccelerator(Widgets.keys(keys));
        item.addActionListener(event -> action.run());
        items.put(key, menu().add(item));
        session.watch(() -> {
            item.setText(session.text(key));
            item.setEnabled(Stream.of(conditions).allMatch(BooleanSupplier::getAsBoolean));
        });
    }

    /**
     * Returns a button that has the text and the action of the item with this key, and is enabled when that item is.
     */
    JButton buttonFor(String key) {
        JMenuItem item = Objects.requireNonNull(items.get(key), key);
        JButton button = Widgets.button(() -> item.doClick(0));
        session.watch(() -> {
            button.setText(item.getText());
            button.setEnabled(item.isEnabled());
        });
        return button;
    }

    private static void copy(Object text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text.toString()), null);
    }
}
