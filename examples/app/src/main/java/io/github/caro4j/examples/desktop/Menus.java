package io.github.caro4j.examples.desktop;

import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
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
import io.github.caro4j.examples.desktop.widgets.Control;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import io.github.caro4j.opening.SeatAction;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;

/** The menu bar, which lists everything that the player can ask for, with its keys and its conditions. */
final class Menus {
    /** A seated game allows a pass once the board has this many stones, and the window follows it. */
    private static final int STONES_BEFORE_A_PASS = 3;

    final JMenuBar bar = new JMenuBar();

    private final Session session;
    private final GameModel model;
    private final GameDialogs games;
    private final FileDialogs files;
    private final Map<String, Control> controls = new LinkedHashMap<>();

    /** The menu that is being filled. */
    private JMenu menu = new JMenu();

    Menus(Session session, GameDialogs games, FileDialogs files, BoardView board, CommentBox comment, Runnable exit) {
        this.session = session;
        this.games = games;
        this.files = files;
        model = session.model;
        addFileMenu(exit);
        addGameMenu();
        addStudyMenu(board, comment);
        addViewMenu(board);
        startMenu("menu.language");
        for (Locale language : List.of(Messages.VIETNAMESE, Locale.ENGLISH)) {
            BooleanSupplier spoken = () -> session.messages().locale().equals(language);
            toggle("language." + language, "", () -> session.setLanguage(language), spoken);
        }
        session.watch(() -> controls.forEach((key, control) -> control.refresh(session.text(key))));
    }

    private void addFileMenu(Runnable exit) {
        Clips clips = new Clips(session);
        Path played = session.settings.playedGames();
        startMenu("menu.file");
        item("new", "ctrl N", games::newGame);
        item("open", "ctrl O", files::open);
        item("open.played", "", () -> files.open(played)).when(() -> Files.exists(played));
        gameItem("save", "ctrl S", files::save);
        gameItem("saveAs", "ctrl shift S", files::saveAs);
        gameItem("export", "", files::exportPicture);
        menu.addSeparator();
        gameItem("copy.moves", "ctrl C", () -> copy(model.game().toString()));
        gameItem("copy.link", "", () -> clips.link().ifPresent(Menus::copy))
                .when(() -> clips.link().isPresent());
        gameItem("copy.diagram", "ctrl shift C", () -> copy(model.board().toString()));
        item("paste", "ctrl V", files::paste);
        menu.addSeparator();
        item("exit", "ctrl Q", exit);
    }

    private void addGameMenu() {
        startMenu("menu.game");
        gameItem("undo", "ctrl Z", model::undo).when(model::canUndo);
        gameItem("hint", "ctrl I", session.analyst::askForHint)
                .when(session.analyst::canAsk)
                .when(session::awaitsAMove);
        treeItem("pass", "", () -> session.act(new SeatAction.Pass()))
                .when(() -> model.board().rules().equals(RuleSet.RENJU)
                        && model.game().canPass())
                .when(() -> model.board().stoneCount() >= STONES_BEFORE_A_PASS && session.awaitsAMove());
        gameItem("resign", "", games::resign).when(model::isInPlay);
        gameItem("agree", "", () -> games.end(Outcome.draw(Outcome.Reason.AGREEMENT)))
                .when(() -> model.isInPlay() && model.computer().isEmpty());
        gameItem("abort", "", () -> games.end(Outcome.draw(Outcome.Reason.ABORTED)))
                .when(model::canAbort);
        menu.addSeparator();
        for (Optional<Side> side : Computer.SIDES) {
            BooleanSupplier chosen = () -> model.computerSide().equals(side);
            toggle(Computer.keyOf(side), "", () -> session.setOpponent(side), chosen)
                    .when(session::showsDocument);
        }
        menu.addSeparator();
        gameItem("players", "", games::editPlayers);
    }

    private void addStudyMenu(BoardView board, CommentBox comment) {
        Analyst analyst = session.analyst;
        Reviewer reviewer = session.reviewer;
        startMenu("menu.study");
        treeItem("back", "PAGE_UP", () -> session.step(-1)).when(() -> model.index() > 0 || analyst.steps() > 0);
        treeItem("forward", "PAGE_DOWN", () -> session.step(1))
                .when(() -> model.hasNext() || !analyst.win().isEmpty());
        treeItem("first", "HOME", () -> model.goTo(0)).when(() -> model.index() > 0);
        treeItem("last", "END", () -> model.goTo(Integer.MAX_VALUE)).when(model::hasNext);
        menu.addSeparator();
        treeItem("mistake.next", "F8", () -> reviewer.goToMistake(1)).when(reviewer::isShown);
        treeItem("mistake.previous", "shift F8", () -> reviewer.goToMistake(-1)).when(reviewer::isShown);
        treeItem("comment.next", "F9", () -> model.goToComment(1));
        treeItem("comment.previous", "shift F9", () -> model.goToComment(-1));
        menu.addSeparator();
        treeItem("variation.previous", "alt LEFT", () -> model.goToVariation(-1));
        treeItem("variation.next", "alt RIGHT", () -> model.goToVariation(1));
        treeItem("promote", "ctrl M", model::promote).when(() -> !model.isOnMainLine());
        treeItem("delete", "DELETE", games::delete).when(() -> model.index() > 0);
        gameItem("comment.edit", "ctrl K", comment::edit);
        gameItem("label", "ctrl L", () -> games.editLabel(board.cursorCell()));
        menu.addSeparator();
        toggle("analysis", "F5", analyst::toggleLive, analyst::isLive).when(session::showsDocument);
        toggle("review", "F6", reviewer::toggle, reviewer::isShown)
                .when(() -> showsTree() && model.line().size() > 1);
        gameItem("solve", "F7", analyst::findWin).when(analyst::canAsk);
        gameItem("edit", "ctrl E", () -> session.editor.show(model.board()));
        menu.addSeparator();
        treeItem("quiz.own", "", session.quiz::solveOwnGame);
        gameItem("quiz.file", "", files::solvePuzzles);
    }

    private void addViewMenu(BoardView board) {
        startMenu("menu.view");
        for (Settings.View view : Settings.View.values()) {
            toggle("view." + view, "", () -> session.toggle(view), () -> session.settings.shows(view))
                    .when(() ->
                            view != Settings.View.FROM_BOTTOM || !model.record().rowsFromBottom());
        }
        treeItem("renumber", "", model::renumber);
        menu.addSeparator();
        item("zoom.in", "ctrl EQUALS", () -> board.zoom(1));
        item("zoom.out", "ctrl MINUS", () -> board.zoom(-1));
        item("zoom.fit", "ctrl 0", () -> board.zoom(0));
    }

    private void startMenu(String key) {
        JMenu started = bar.add(new JMenu());
        session.watch(() -> started.setText(session.text(key)));
        menu = started;
    }

    /** Adds an item. The key names its text among the messages, and the shortcut may be empty. */
    private Control item(String key, String shortcut, Runnable action) {
        return add(new JMenuItem(), key, shortcut, action);
    }

    /** Adds an item that needs the document on the board. */
    private Control gameItem(String key, String shortcut, Runnable action) {
        return item(key, shortcut, action).when(session::showsDocument);
    }

    /** Adds an item that works on the tree of moves. */
    private Control treeItem(String key, String shortcut, Runnable action) {
        return item(key, shortcut, action).when(this::showsTree);
    }

    private boolean showsTree() {
        return session.showsDocument() && model.opening().isEmpty();
    }

    /** Adds an item with a check mark. */
    private Control toggle(String key, String shortcut, Runnable action, BooleanSupplier checked) {
        JMenuItem item = new JCheckBoxMenuItem();
        session.watch(() -> item.setSelected(checked.getAsBoolean()));
        return add(item, key, shortcut, action);
    }

    private Control add(JMenuItem item, String key, String shortcut, Runnable action) {
        Control control = new Control(action);
        control.putValue(Control.ACCELERATOR_KEY, Widgets.keys(shortcut));
        controls.put(key, control);
        menu.add(item).setAction(control);
        return control;
    }

    Control control(String key) {
        return Objects.requireNonNull(controls.get(key), key);
    }

    private static void copy(String text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    }
}
