package io.github.caro4j.examples.desktop;

import io.github.caro4j.examples.desktop.board.BoardPainter;
import io.github.caro4j.examples.desktop.board.BoardView;
import io.github.caro4j.examples.desktop.dialogs.Dialogs;
import io.github.caro4j.examples.desktop.dialogs.FileDialogs;
import io.github.caro4j.examples.desktop.dialogs.GameDialogs;
import io.github.caro4j.examples.desktop.model.Computer;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.panels.AnalysisPanel;
import io.github.caro4j.examples.desktop.panels.ChoiceBar;
import io.github.caro4j.examples.desktop.panels.ClockPanel;
import io.github.caro4j.examples.desktop.panels.CommentBox;
import io.github.caro4j.examples.desktop.panels.MoveTable;
import io.github.caro4j.examples.desktop.panels.ReviewGraph;
import io.github.caro4j.examples.desktop.panels.StatusPanel;
import io.github.caro4j.examples.desktop.storage.Recovery;
import io.github.caro4j.examples.desktop.text.Commentary;
import io.github.caro4j.examples.desktop.widgets.ChoiceBox;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import io.github.caro4j.examples.skill.Skill;
import java.awt.GridLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;

/**
 * The game's window. The status and the board are on the left. Everything else is in a side bar on the right, so the
 * board keeps its size when a review, an analysis or a comment appears.
 */
final class GameWindow {
    final JFrame frame = new JFrame();
    final Session session;
    final FileDialogs files;

    private final Dialogs dialogs;
    private final Recovery recovery;
    private final BoardView board;
    private boolean warnedOfNoRecovery;

    /** @param home the folder for the settings and the copy of unsaved work */
    GameWindow(Path home, Runnable onExit) {
        // Unlike the time of day, this time does not jump when the system's clock is set.
        InstantSource steady = () -> Instant.EPOCH.plusNanos(System.nanoTime());
        session = new Session(new Settings(home), steady, SwingUtilities::invokeLater, this::reportSearchFailure);
        // The JDK has no Vietnamese texts for its own dialogs, so this bundle supplies them.
        UIManager.getDefaults().addResourceBundle("io.github.caro4j.examples.desktop.swing");
        session.watch(() -> JComponent.setDefaultLocale(session.messages().locale()));
        session.watch(this::showTitle);
        dialogs = new Dialogs(frame, session);
        files = new FileDialogs(session, dialogs);
        recovery = new Recovery(session, home, failure -> SwingUtilities.invokeLater(() -> warnOfNoRecovery(failure)));
        GameDialogs games = new GameDialogs(session, dialogs, files);
        board = new BoardView(session, games::editLabel);
        CommentBox comment = new CommentBox(session, board);
        Runnable exit = () -> {
            if (files.mayDiscard()) {
                close();
                onExit.run();
            }
        };
        layOut(new Menus(games, board, comment, exit), comment);
        frame.setIconImages(Stream.of(16, 32, 64, 256).map(BoardPainter::icon).toList());
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                exit.run();
            }
        });
    }

    private void layOut(Menus menus, CommentBox comment) {
        frame.setJMenuBar(menus.bar);
        JButton forward = menus.buttonFor("forward");
        for (String redo : List.of("ctrl Y", "ctrl shift Z")) {
            board.registerKeyboardAction(
                    event -> forward.doClick(0), Widgets.keys(redo), BoardView.WHEN_IN_FOCUSED_WINDOW);
        }
        frame.setLayout(
                new MigLayout("insets 10 0 0 0, gap 0, fill, hidemode 2", "[grow, fill][]", "[][][grow, fill]"));
        frame.add(new StatusPanel(session), "cell 0 0, gapx 28 20, wmin 0");
        frame.add(new ChoiceBar(session, files), "cell 0 1, gap 28 0 4, wmin 0, h 26!");
        frame.add(board.scrollPane, "cell 0 2, w 0:596, h 0:596");
        frame.add(sideBar(menus, comment), "cell 1 0 1 3, grow, w 380!, h 0:0");
    }

    /** The move list takes whatever height the other panels leave, and a hidden panel takes none. */
    private JPanel sideBar(Menus menus, CommentBox comment) {
        Function<Skill, String> nameOf = some -> session.messages().nameOf(some);
        var skill = new ChoiceBox<>(Computer.SKILLS, session.skill(), nameOf);
        skill.setRequestFocusEnabled(false);
        skill.watch(session::setSkill);
        JTextArea details = Widgets.paragraph("", 2, 0);
        JPanel bar = new JPanel(new MigLayout("insets 4 0 12 14, wrap, hidemode 3", "[0:0, grow, fill]"));
        session.watch(() -> {
            // A series of puzzles has nothing to do with the document, so the whole bar is hidden.
            bar.setVisible(!session.quiz.isSeries());
            details.setText(new Commentary(session).details());
            skill.setVisible(session.model.computer().isPresent());
            session.model.computer().map(Computer::skill).ifPresent(skill::setSelectedItem);
            skill.repaint();
        });
        JPanel buttons = new JPanel(new GridLayout(0, 3, 4, 4));
        Stream.of("back", "forward", "undo", "hint", "review", "new")
                .map(menus::buttonFor)
                .forEach(buttons::add);
        bar.add(details);
        bar.add(new ClockPanel(session));
        bar.add(skill);
        bar.add(new AnalysisPanel(session, board));
        bar.add(new MoveTable(session).scrollPane, "pushy, grow, h 60:60");
        bar.add(comment, "h 40:66");
        bar.add(new ReviewGraph(session), "h 70:124");
        bar.add(buttons);
        return bar;
    }

    /** Opens the window where it was last, and brings back any work that a crash has left. */
    void show() {
        WindowPlacement.restore(frame, session.settings);
        frame.setVisible(true);
        board.requestFocusInWindow();
        board.centreView();
        if (recovery.restore()) {
            session.showNotice("recovered");
        }
    }

    private void showTitle() {
        String ending = (session.model.isUnsaved() ? " * – " : " – ") + Dialogs.TITLE;
        Optional<Path> file = session.model.file().filter(any -> !session.quiz.isSeries());
        frame.setTitle(file.map(path -> path.getFileName() + ending).orElse(Dialogs.TITLE));
    }

    /** The dialog opens later, because it would otherwise block the delivery of the search's answers. */
    private void reportSearchFailure(Throwable failure) {
        SwingUtilities.invokeLater(() -> dialogs.complain(session.text("search.failed"), failure));
    }

    private void warnOfNoRecovery(Exception failure) {
        if (!warnedOfNoRecovery && frame.isShowing()) {
            warnedOfNoRecovery = true;
            dialogs.complain(session.text("recovery.failed"), failure);
        }
    }

    /** Closes the window without asking about unsaved work. */
    void close() {
        session.stop();
        recovery.discard();
        WindowPlacement.remember(frame, session.settings);
        frame.dispose();
    }
}
