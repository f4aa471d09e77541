package io.github.caro4j.examples.desktop;

import com.formdev.flatlaf.util.UIScale;
import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.board.BoardPainter;
import io.github.caro4j.examples.desktop.board.BoardView;
import io.github.caro4j.examples.desktop.dialogs.Dialogs;
import io.github.caro4j.examples.desktop.dialogs.FileDialogs;
import io.github.caro4j.examples.desktop.dialogs.SkillSlider;
import io.github.caro4j.examples.desktop.model.Computer;
import io.github.caro4j.examples.desktop.model.EventThread;
import io.github.caro4j.examples.desktop.model.Messages;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.panels.ChoiceBar;
import io.github.caro4j.examples.desktop.panels.ClockPanel;
import io.github.caro4j.examples.desktop.panels.MoveTable;
import io.github.caro4j.examples.desktop.panels.ReviewGraph;
import io.github.caro4j.examples.desktop.panels.StudyPanel;
import io.github.caro4j.examples.desktop.storage.Recovery;
import io.github.caro4j.examples.desktop.text.Commentary;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.GridLayout;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JViewport;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;

/** Lays out the window and keeps it in step with its session. */
final class GameWindow {

    final JFrame frame = new JFrame(Dialogs.TITLE);
    final Session session;

    private final Runnable onExit;
    private final Dialogs dialogs;
    private final FileDialogs files;
    private final Recovery recovery;
    private final Menus menus;
    private final BoardView board;
    private final MoveTable moves;
    private final StudyPanel study;
    private final ReviewGraph graph;
    private final ChoiceBar choices;
    private final ClockPanel clocks;
    private final SkillSlider skill;
    private final Timer ticker = new Timer(100, event -> tick());
    private long lastTick;
    private final JLabel headline = plainLabel("headline");
    private final JLabel remark = plainLabel("remark");
    private final JLabel setting = plainLabel("setting");
    private Messages installed;
    private boolean warnedOfNoRecovery;

    /** @param home the folder for settings and unsaved work */
    GameWindow(Path home, Runnable onExit) {
        this.onExit = onExit;
        session = new Session(new Settings(home), new EventThread(SwingUtilities::invokeLater, this::searchFailed));
        installed = session.messages();
        installed.installInSwing();
        dialogs = new Dialogs(frame, session);
        files = new FileDialogs(dialogs);
        recovery = new Recovery(session, home, failure -> SwingUtilities.invokeLater(() -> warnOfNoRecovery(failure)));
        board = new BoardView(session, this::editLabel);
        moves = new MoveTable(session);
        study = new StudyPanel(session, board);
        clocks = new ClockPanel(session);
        skill = new SkillSlider(session::setSkill);
        graph = new ReviewGraph(session);
        choices = new ChoiceBar(session, files);
        menus = new Menus(dialogs, files, board, study, this::exit);
        layOut();
        frame.setIconImages(Stream.of(16, 32, 64, 256).map(GameWindow::icon).toList());
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                exit();
            }
        });
        session.model.onChange(change -> refresh());
        refresh();
    }

    /** Where it was last, as far as the screen allows. */
    void show() {
        frame.pack();
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Optional<Rectangle> last = session.settings.get("window", text -> {
            int[] numbers =
                    Arrays.stream(text.split(" ")).mapToInt(Integer::parseInt).toArray();
            return new Rectangle(numbers[0], numbers[1], numbers[2], numbers[3]);
        });
        Rectangle wanted = last.orElse(frame.getBounds());
        frame.setSize(Math.min(wanted.width, screen.width), Math.min(wanted.height, screen.height));
        frame.setMinimumSize(
                new Dimension(Math.min(screen.width, UIScale.scale(640)), Math.min(screen.height, UIScale.scale(480))));
        frame.setLocationRelativeTo(null);
        last.filter(bounds -> Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment()
                                .getScreenDevices())
                        .anyMatch(device ->
                                device.getDefaultConfiguration().getBounds().contains(bounds.getCenterX(), bounds.y)))
                .ifPresent(bounds -> frame.setLocation(bounds.x, bounds.y));
        if (session.settings.get("maximised", Boolean::valueOf).orElse(false)) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
        frame.setVisible(true);
        board.requestFocusInWindow();
        board.centreView();
        tickWhileClocksShow();
        if (recovery.restore()) {
            remark.setText(session.text("recovered"));
        }
    }

    void open(Path file) {
        files.open(file);
    }

    private void tick() {
        long before = lastTick;
        lastTick = System.nanoTime();
        // Nobody can move while a dialog is open.
        if (Arrays.stream(frame.getOwnedWindows())
                .noneMatch(window -> window instanceof JDialog && window.isShowing())) {
            session.tick(Duration.ofNanos(lastTick - before));
        }
        clocks.refresh();
    }

    /** A window without clocks stays idle. */
    private void tickWhileClocksShow() {
        if (!clocks.isVisible() || !frame.isDisplayable()) {
            ticker.stop();
        } else if (!ticker.isRunning()) {
            lastTick = System.nanoTime();
            ticker.start();
        }
    }

    private void searchFailed(Throwable failure) {
        SwingUtilities.invokeLater(() -> dialogs.complain(session.text("search.failed"), failure));
    }

    private void editLabel(Cell cell) {
        menus.editLabel(cell);
    }

    /** Names from files must not be taken for HTML. */
    private static JLabel plainLabel(String name) {
        JLabel label = new JLabel();
        label.setName(name);
        label.putClientProperty("html.disable", true);
        return label;
    }

    private void layOut() {
        frame.setJMenuBar(menus.bar);
        int shortcut = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
        for (KeyStroke redo : List.of(
                KeyStroke.getKeyStroke(KeyEvent.VK_Y, shortcut),
                KeyStroke.getKeyStroke(KeyEvent.VK_Z, shortcut | InputEvent.SHIFT_DOWN_MASK))) {
            frame.getRootPane()
                    .registerKeyboardAction(menus.control("forward"), redo, JComponent.WHEN_IN_FOCUSED_WINDOW);
        }
        JScrollPane scroller = withoutKeys(new JScrollPane(board));
        scroller.setBorder(BorderFactory.createEmptyBorder());
        // The coordinates stay at the edge of the view, so scrolling cannot reuse what was painted.
        scroller.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
        frame.add(stacked(statusBar(), choices), BorderLayout.NORTH);
        frame.add(scroller, BorderLayout.CENTER);
        frame.add(sideBar(), BorderLayout.EAST);
        frame.add(graph, BorderLayout.SOUTH);
    }

    /** Page Up and its kin step through the game. */
    private static JScrollPane withoutKeys(JScrollPane scroller) {
        SwingUtilities.replaceUIInputMap(scroller, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, null);
        return scroller;
    }

    private static JPanel stacked(JComponent growing, JComponent below) {
        JPanel panel = new JPanel(new BorderLayout(0, 4));
        panel.add(growing, BorderLayout.CENTER);
        panel.add(below, BorderLayout.SOUTH);
        return panel;
    }

    private JPanel statusBar() {
        headline.putClientProperty("FlatLaf.styleClass", "h2");
        setting.setHorizontalAlignment(JLabel.TRAILING);
        JPanel bar = new JPanel(new BorderLayout(16, 2));
        bar.setBorder(BorderFactory.createEmptyBorder(10, 28, 0, 14));
        bar.add(headline, BorderLayout.WEST);
        bar.add(setting, BorderLayout.CENTER);
        bar.add(remark, BorderLayout.SOUTH);
        return bar;
    }

    private JPanel sideBar() {
        JPanel buttons = new JPanel(new GridLayout(0, 2, 4, 4));
        for (String key : List.of("back", "forward", "undo", "hint", "new", "review")) {
            JButton button = new JButton(menus.control(key));
            button.setName(key);
            // A click leaves the keys with the board; Tab still reaches the button.
            button.setRequestFocusEnabled(false);
            buttons.add(button);
        }
        JScrollPane list = new JScrollPane(moves);
        list.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                moves.scrollToCurrent();
            }
        });
        JPanel bar = stacked(withoutKeys(list), stacked(study, buttons));
        bar.add(stacked(clocks, skill), BorderLayout.NORTH);
        bar.setBorder(BorderFactory.createEmptyBorder(8, 4, 10, 14));
        bar.setPreferredSize(new Dimension(UIScale.scale(290), 0));
        return bar;
    }

    private void refresh() {
        if (!installed.equals(session.messages())) {
            installed = session.messages();
            installed.installInSwing();
        }
        Game game = session.game();
        Commentary commentary = new Commentary(session);
        Optional<Side> side = game.outcome()
                .map(Outcome::winner)
                .orElse(Optional.of(game.board().sideToMove()))
                .filter(any -> session.model.opening().isEmpty() && session.showsDocument());
        headline.setText(commentary.headline());
        headline.setForeground(
                side.map(some -> BoardPainter.colourOf(some, session.settings.shows(Settings.View.STONES)))
                        .orElse(remark.getForeground()));
        // Never empty, or the label would lose its height and the board would jump.
        remark.setText(commentary.remark() + " ");
        setting.setText(commentary.setting());
        frame.setTitle(session.model
                        .file()
                        .map(file -> file.getFileName() + (session.model.isUnsaved() ? " *" : "") + " – ")
                        .orElse("")
                + Dialogs.TITLE);
        graph.setVisible(session.reviewer.isShown());
        Optional<Computer> computer = session.model.document().computer();
        skill.setVisible(computer.isPresent());
        computer.ifPresent(playing -> skill.show(session.messages(), playing.skill()));
        clocks.refresh();
        tickWhileClocksShow();
        graph.repaint();
        choices.refresh();
        moves.refresh();
        study.refresh();
        menus.refresh();
    }

    private void warnOfNoRecovery(Exception failure) {
        if (!warnedOfNoRecovery && frame.isShowing()) {
            warnedOfNoRecovery = true;
            dialogs.complain(session.text("recovery.failed"), failure);
        }
    }

    private void exit() {
        if (files.mayDiscard()) {
            close();
            onExit.run();
        }
    }

    /** Without a question. */
    void close() {
        ticker.stop();
        session.stop();
        recovery.discard();
        boolean maximised = frame.getExtendedState() == Frame.MAXIMIZED_BOTH;
        session.settings.set("maximised", maximised);
        if (!maximised) {
            session.settings.set(
                    "window", frame.getX() + " " + frame.getY() + " " + frame.getWidth() + " " + frame.getHeight());
        }
        frame.dispose();
    }

    private static Image icon(int size) {
        Board board = Game.parse("freestyle 3x3 a1 b1 b2 a2").board();
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        BoardPainter painter = new BoardPainter(g, size / 2, board, false, false);
        painter.grid();
        Cell.parseAll("a1 b1 a2 b2").forEach(cell -> painter.cell(cell, "", false));
        g.dispose();
        return image;
    }
}
