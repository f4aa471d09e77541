package io.github.caro4j.examples.desktop;

import static java.awt.event.InputEvent.ALT_DOWN_MASK;
import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;

import io.github.caro4j.Cell;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.board.BoardView;
import io.github.caro4j.examples.desktop.dialogs.Dialogs;
import io.github.caro4j.examples.desktop.dialogs.FileDialogs;
import io.github.caro4j.examples.desktop.dialogs.NewGameDialog;
import io.github.caro4j.examples.desktop.model.Analyst;
import io.github.caro4j.examples.desktop.model.Clips;
import io.github.caro4j.examples.desktop.model.Computer;
import io.github.caro4j.examples.desktop.model.Document;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Messages;
import io.github.caro4j.examples.desktop.model.Opponent;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.desktop.panels.StudyPanel;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import org.jspecify.annotations.Nullable;

/** Everything that the player can ask for, menu by menu. */
final class Menus {
    /** A seated game allows a pass from here on, and so does the window. */
    private static final int STONES_BEFORE_A_PASS = 3;

    final JMenuBar bar = new JMenuBar();

    private final Session session;
    private final GameModel model;
    private final Dialogs dialogs;
    private final FileDialogs files;
    private final Map<String, Control> controls = new LinkedHashMap<>();
    private final Map<String, JMenu> menus = new LinkedHashMap<>();

    Menus(Dialogs dialogs, FileDialogs files, BoardView board, StudyPanel study, Runnable exit) {
        this.dialogs = dialogs;
        this.files = files;
        session = dialogs.session();
        model = session.model;
        fillFile(bar.add(menu("menu.file")), exit);
        fillGame(bar.add(menu("menu.game")));
        fillStudy(bar.add(menu("menu.study")), board, study);
        fillView(bar.add(menu("menu.view")), board);
        JMenu languages = bar.add(menu("menu.language"));
        for (Locale language : List.of(Messages.VIETNAMESE, Locale.ENGLISH)) {
            add(
                    languages,
                    new Control("language." + language, () -> session.speak(language))
                            .ticked(() -> session.messages().locale.equals(language)));
        }
    }

    private void fillFile(JMenu menu, Runnable exit) {
        Clips clips = new Clips(session);
        add(
                menu,
                new Control("new", this::newGame).shortcut(KeyEvent.VK_N, 0),
                new Control("open", files::open).shortcut(KeyEvent.VK_O, 0),
                new Control("open.played", () -> files.open(session.settings.playedGames()))
                        .when(() -> Files.exists(session.settings.playedGames())),
                ofGame("save", files::save).shortcut(KeyEvent.VK_S, 0),
                ofGame("saveAs", files::saveAs).shortcut(KeyEvent.VK_S, SHIFT_DOWN_MASK),
                ofGame("export", files::exportPicture));
        add(
                menu,
                ofGame("copy.moves", () -> copy(clips.moves())).shortcut(KeyEvent.VK_C, 0),
                ofGame("copy.link", () -> clips.link().ifPresent(Menus::copy))
                        .when(() -> clips.link().isPresent()),
                ofGame("copy.diagram", () -> copy(clips.diagram())).shortcut(KeyEvent.VK_C, SHIFT_DOWN_MASK),
                new Control("paste", files::paste).shortcut(KeyEvent.VK_V, 0));
        add(menu, new Control("exit", exit).shortcut(KeyEvent.VK_Q, 0));
    }

    private void fillGame(JMenu menu) {
        Opponent opponent = session.opponent;
        add(
                menu,
                ofGame("undo", opponent::undo).shortcut(KeyEvent.VK_Z, 0).when(opponent::canUndo),
                ofGame("hint", session.analyst::askForHint)
                        .shortcut(KeyEvent.VK_I, 0)
                        .when(() -> session.analyst.canAsk() && !opponent.isThinking()),
                ofTree("pass", model::pass)
                        .when(() -> model.document().rules().equals(RuleSet.RENJU)
                                && model.game().canPass()
                                && model.game().board().stoneCount() >= STONES_BEFORE_A_PASS
                                && !opponent.isThinking()),
                ofGame("resign", this::resign).when(model::canEnd),
                ofGame("agree", () -> model.end(Outcome.draw(Outcome.Reason.AGREEMENT)))
                        .when(() ->
                                model.canEnd() && model.document().computer().isEmpty()));
        add(menu, opponent("opponent.person", null), opponent("computer.X", Side.X), opponent("computer.O", Side.O));
        add(menu, ofGame("players", this::editPlayers));
    }

    private Control opponent(String key, @Nullable Side side) {
        Runnable take = () -> {
            Skill skill = model.document()
                    .computer()
                    .or(() -> Optional.ofNullable(Setup.in(session.settings).computer()))
                    .map(Computer::skill)
                    .orElse(Setup.GENTLE);
            session.opponent.take(side == null ? null : new Computer(skill, side));
        };
        return ofGame(key, take)
                .ticked(() -> model.document().computer().map(Computer::side).orElse(null) == side);
    }

    private void fillStudy(JMenu menu, BoardView board, StudyPanel study) {
        Analyst analyst = session.analyst;
        add(
                menu,
                ofTree("back", () -> session.step(-1))
                        .key(KeyEvent.VK_PAGE_UP, 0)
                        .when(() -> model.index() > 0 || analyst.steps() > 0),
                ofTree("forward", () -> session.step(1))
                        .key(KeyEvent.VK_PAGE_DOWN, 0)
                        .when(() -> hasNext() || !analyst.win().isEmpty()),
                ofTree("first", () -> model.goTo(0)).key(KeyEvent.VK_HOME, 0).when(() -> model.index() > 0),
                ofTree("last", () -> model.goTo(Integer.MAX_VALUE))
                        .key(KeyEvent.VK_END, 0)
                        .when(this::hasNext));
        Predicate<GameNode> mistaken = node -> session.reviewer.mistakeAt(node).isPresent();
        Predicate<GameNode> commented = node -> !node.comment().isEmpty();
        add(
                menu,
                ofTree("mistake.next", () -> model.goToNext(1, mistaken))
                        .key(KeyEvent.VK_F8, 0)
                        .when(session.reviewer::isShown),
                ofTree("mistake.previous", () -> model.goToNext(-1, mistaken))
                        .key(KeyEvent.VK_F8, SHIFT_DOWN_MASK)
                        .when(session.reviewer::isShown),
                ofTree("comment.next", () -> model.goToNext(1, commented)).key(KeyEvent.VK_F9, 0),
                ofTree("comment.previous", () -> model.goToNext(-1, commented)).key(KeyEvent.VK_F9, SHIFT_DOWN_MASK));
        add(
                menu,
                ofTree("variation.previous", () -> model.goAside(-1)).key(KeyEvent.VK_LEFT, ALT_DOWN_MASK),
                ofTree("variation.next", () -> model.goAside(1)).key(KeyEvent.VK_RIGHT, ALT_DOWN_MASK),
                ofTree("promote", model::promote).shortcut(KeyEvent.VK_M, 0).when(() -> !model.isOnMainLine()),
                ofTree("delete", this::delete).key(KeyEvent.VK_DELETE, 0).when(() -> model.index() > 0),
                ofGame("comment.edit", study::editComment).shortcut(KeyEvent.VK_K, 0),
                ofGame("label", () -> editLabel(board.cursorCell())).shortcut(KeyEvent.VK_L, 0));
        add(
                menu,
                ofGame("analysis", () -> analyst.setLive(!analyst.isLive()))
                        .key(KeyEvent.VK_F5, 0)
                        .ticked(analyst::isLive),
                ofTree("review", session.reviewer::toggle)
                        .key(KeyEvent.VK_F6, 0)
                        .ticked(session.reviewer::isShown)
                        .when(() -> model.line().size() > 1),
                ofGame("solve", analyst::findWin).key(KeyEvent.VK_F7, 0).when(analyst::canAsk),
                ofGame("edit", session.editor::open).shortcut(KeyEvent.VK_E, 0));
        add(menu, ofTree("quiz.own", session.quiz::solveOwnGame), ofGame("quiz.file", files::solvePuzzles));
    }

    private void fillView(JMenu menu, BoardView board) {
        add(
                menu,
                view(Settings.View.NUMBERS),
                view(Settings.View.STONES),
                view(Settings.View.COMMENTS),
                view(Settings.View.FROM_BOTTOM)
                        .when(() -> !model.document().record().rowsFromBottom()),
                ofTree("renumber", model::renumber));
        add(
                menu,
                new Control("zoom.in", () -> board.zoom(1)).shortcut(KeyEvent.VK_EQUALS, 0),
                new Control("zoom.out", () -> board.zoom(-1)).shortcut(KeyEvent.VK_MINUS, 0),
                new Control("zoom.fit", () -> board.zoom(0)).shortcut(KeyEvent.VK_0, 0));
    }

    private boolean hasNext() {
        return model.index() < model.line().size() - 1;
    }

    private Control view(Settings.View view) {
        return new Control("view." + view, () -> session.toggle(view)).ticked(() -> session.settings.shows(view));
    }

    private Control ofGame(String key, Runnable action) {
        return new Control(key, action).when(session::showsDocument);
    }

    private Control ofTree(String key, Runnable action) {
        return ofGame(key, action).when(() -> model.opening().isEmpty());
    }

    private JMenu menu(String key) {
        return menus.computeIfAbsent(key, any -> new JMenu());
    }

    private void add(JMenu menu, Control... group) {
        if (menu.getItemCount() > 0 && !group[0].key.startsWith("language")) {
            menu.addSeparator();
        }
        for (Control control : group) {
            controls.put(control.key, control);
            menu.add(control.menuItem());
        }
    }

    Control control(String key) {
        return Objects.requireNonNull(controls.get(key), key);
    }

    void refresh() {
        menus.forEach((key, menu) -> menu.setText(session.text(key)));
        controls.values().forEach(control -> control.refresh(session.messages()));
    }

    private void newGame() {
        Optional<Setup> chosen =
                new NewGameDialog(session.messages(), Setup.in(session.settings)).ask(dialogs.parent());
        if (chosen.isPresent() && files.mayDiscard()) {
            session.newGame(chosen.get());
        }
    }

    /** Against the computer it is the person who resigns, whoever is to move. */
    private void resign() {
        Side winner = model.document()
                .computer()
                .map(Computer::side)
                .orElse(session.opponent.sideToAct().opponent());
        model.end(Outcome.win(winner, Outcome.Reason.RESIGNATION));
    }

    /** A bare last move goes without a question, which would be more work than playing it again. */
    private void delete() {
        boolean bare = model.node().children().isEmpty()
                && model.node().comment().isEmpty()
                && model.node().labels().isEmpty()
                && !(model.isOnMainLine()
                        && model.document()
                                .record()
                                .result()
                                .filter(Document::isDeclared)
                                .isPresent());
        if (bare || dialogs.ask(session.text("delete.question"), "delete.now", "cancel") == 0) {
            model.delete();
        }
    }

    private void editPlayers() {
        Map<String, String> tags = new LinkedHashMap<>();
        for (String key : List.of(GameRecord.PLAYER_X, GameRecord.PLAYER_O, GameRecord.EVENT, GameRecord.DATE)) {
            tags.put(key, model.document().tag(key).orElse(""));
        }
        dialogs.edit(tags, key -> session.text("tag." + key)).ifPresent(model::tag);
    }

    void editLabel(Cell cell) {
        if (session.showsDocument()) {
            dialogs.edit(
                            Map.of("label", model.node().labels().getOrDefault(cell, "")),
                            key -> session.text("label.of", cell))
                    .map(changes -> changes.get("label"))
                    .ifPresent(label -> model.annotate(node -> node.withLabel(cell, label.strip())));
        }
    }

    private static void copy(String text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    }
}
