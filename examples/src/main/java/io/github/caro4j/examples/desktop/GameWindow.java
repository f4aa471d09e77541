package io.github.caro4j.examples.desktop;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JScrollPane;
import javax.swing.JViewport;
import javax.swing.KeyStroke;
import javax.swing.WindowConstants;

/** Lays out the window and keeps it in step with the model. */
final class GameWindow {
    static final String TITLE = "Caro";

    final JFrame frame = new JFrame(TITLE);

    private final GameModel model;
    private final Runnable onExit;
    private final BoardView board;
    private final MoveList moves;
    private final FileDialogs files;
    private final JLabel headline = new JLabel();
    private final JLabel remark = new JLabel();
    private final JLabel setup = new JLabel();
    private final JMenu gameMenu = new JMenu();
    private final JMenu languageMenu = new JMenu();
    private final List<Control> controls = new ArrayList<>();
    private Messages messages;

    GameWindow(GameModel model, Locale locale, Runnable onExit) {
        this.model = model;
        this.onExit = onExit;
        messages = new Messages(locale);
        messages.installInSwing();
        board = new BoardView(model, messages);
        moves = new MoveList(model);
        files = new FileDialogs(frame, model, () -> messages);
        layOut();
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                exit();
            }
        });
        model.onChange(this::refresh);
        refresh();
    }

    void show() {
        frame.pack();
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setSize(Math.min(frame.getWidth(), screen.width), Math.min(frame.getHeight(), screen.height));
        frame.setMinimumSize(new Dimension(frame.getWidth() * 3 / 4, frame.getHeight() * 2 / 3));
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        board.requestFocusInWindow();
    }

    private void layOut() {
        Control newGame = control("new", KeyEvent.VK_N, () -> true, this::newGame);
        Control open = control("open", KeyEvent.VK_O, () -> true, files::open);
        Control save = control("save", KeyEvent.VK_S, () -> true, files::save);
        Control undo = control("undo", KeyEvent.VK_Z, model::canUndo, model::undo);
        Control redo = control("redo", KeyEvent.VK_Y, () -> model.game().canRedo(), model::redo);
        Control hint =
                control("hint", KeyEvent.VK_I, () -> model.isPersonsTurn() && !model.isThinking(), model::askForHint);
        Control exit = control("exit", KeyEvent.VK_Q, () -> true, this::exit);
        for (List<Control> group : List.of(List.of(newGame, open, save), List.of(undo, redo, hint))) {
            group.forEach(gameMenu::add);
            gameMenu.addSeparator();
        }
        gameMenu.add(exit);
        frame.getRootPane()
                .registerKeyboardAction(
                        redo, shortcut(KeyEvent.VK_Z, InputEvent.SHIFT_DOWN_MASK), JComponent.WHEN_IN_FOCUSED_WINDOW);
        ButtonGroup languages = new ButtonGroup();
        addLanguage("Tiếng Việt", Messages.VIETNAMESE, languages);
        addLanguage("English", Locale.ENGLISH, languages);
        frame.setJMenuBar(new JMenuBar());
        frame.getJMenuBar().add(gameMenu);
        frame.getJMenuBar().add(languageMenu);

        JScrollPane scroller = new JScrollPane(board);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        // The coordinates stay at the edge of the view, so scrolling cannot reuse what was painted.
        scroller.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
        frame.add(statusBar(), BorderLayout.NORTH);
        frame.add(scroller, BorderLayout.CENTER);
        frame.add(sideBar(List.of(newGame, undo, redo, hint, exit)), BorderLayout.EAST);
    }

    private JPanel statusBar() {
        headline.setName("headline");
        headline.putClientProperty("FlatLaf.styleClass", "h2");
        JPanel bar = new JPanel(new BorderLayout(16, 2));
        bar.setBorder(BorderFactory.createEmptyBorder(10, 28, 0, 14));
        bar.add(headline, BorderLayout.CENTER);
        bar.add(setup, BorderLayout.EAST);
        bar.add(remark, BorderLayout.SOUTH);
        return bar;
    }

    private JPanel sideBar(List<Control> buttonControls) {
        JPanel buttons = new JPanel(new GridLayout(0, 1, 0, 6));
        for (Control control : buttonControls) {
            JButton button = new JButton(control);
            button.setName(control.key);
            // A click leaves the keys with the board; Tab still reaches the button.
            button.setRequestFocusEnabled(false);
            buttons.add(button);
        }
        JPanel bar = new JPanel(new BorderLayout(0, 10));
        bar.setBorder(BorderFactory.createEmptyBorder(28, 4, 28, 14));
        bar.add(new JScrollPane(moves), BorderLayout.CENTER);
        bar.add(buttons, BorderLayout.SOUTH);
        return bar;
    }

    private void addLanguage(String name, Locale locale, ButtonGroup group) {
        JRadioButtonMenuItem item = new JRadioButtonMenuItem(name, locale.equals(messages.locale));
        item.addActionListener(event -> {
            messages = new Messages(locale);
            messages.installInSwing();
            board.speak(messages);
            refresh();
        });
        group.add(item);
        languageMenu.add(item);
    }

    private void refresh() {
        Game game = model.game();
        Commentary commentary = new Commentary(model, messages);
        Optional<Side> side = game.outcome()
                .map(Outcome::winner)
                .orElse(Optional.of(game.board().sideToMove()));
        headline.setText(commentary.headline());
        headline.setForeground(side.map(BoardPainter::colourOf).orElse(remark.getForeground()));
        // Never empty, or the label would lose its height and the board would jump.
        remark.setText(commentary.remark() + " ");
        setup.setText(messages.nameOf(game.board().rules()) + " · "
                + game.board().width() + " × " + game.board().height()
                + model.computer()
                        .map(computer -> " · " + messages.get("level." + computer.level()))
                        .orElse(""));
        gameMenu.setText(messages.get("menu.game"));
        languageMenu.setText(messages.get("menu.language"));
        moves.refresh(messages);
        controls.forEach(Control::refresh);
    }

    private void newGame() {
        Optional<Setup> chosen = new NewGameDialog(messages, Setup.of(model)).ask(frame);
        if (chosen.isPresent() && files.mayDiscardGame()) {
            model.start(chosen.get().newGame(new Random()), chosen.get().computer());

            board.requestFocusInWindow();
        }
    }

    private void exit() {
        if (files.mayDiscardGame()) {
            model.stopThinking();
            frame.dispose();
            onExit.run();
        }
    }

    private static KeyStroke shortcut(int key, int modifiers) {
        return KeyStroke.getKeyStroke(
                key, modifiers | Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx());
    }

    private Control control(String key, int letter, BooleanSupplier possible, Runnable action) {
        Control control = new Control(key, possible, action);
        control.putValue(Action.ACCELERATOR_KEY, shortcut(letter, 0));
        controls.add(control);
        return control;
    }

    /** One thing that the player can do, behind its menu item, button and shortcut. */
    @SuppressWarnings("serial") // Never serialised.
    private final class Control extends AbstractAction {
        private final String key;
        private final BooleanSupplier possible;
        private final Runnable action;

        Control(String key, BooleanSupplier possible, Runnable action) {
            this.key = key;
            this.possible = possible;
            this.action = action;
        }

        void refresh() {
            putValue(NAME, messages.get(key));
            setEnabled(possible.getAsBoolean());
        }

        @Override
        public void actionPerformed(ActionEvent event) {
            if (isEnabled()) {
                action.run();
            }
        }
    }
}
