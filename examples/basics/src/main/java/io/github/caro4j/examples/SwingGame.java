package io.github.caro4j.examples;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.AsyncBot;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.text.Phrases;
import java.awt.BasicStroke;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A complete game of Caro in a window. You play X against the computer, and you can undo or ask for a hint. */
@SuppressWarnings("serial")
public final class SwingGame extends JPanel {
    private static final int SIZE = 15;
    private static final int PIXELS = 36;
    private static final Limits LIMITS = Limits.ofNodes(50_000);

    private final Phrases phrases = Phrases.in(Locale.getDefault());
    private final AsyncBot opponent = AsyncBot.of(Engine.of(Level.EASY), ForkJoinPool.commonPool());
    private final AsyncBot adviser = AsyncBot.of(Engine.of(Level.HARD), ForkJoinPool.commonPool());
    private final JTextArea status = new JTextArea("You are X. Click a cell.", 3, 0);
    private Game game = Game.start(RuleSet.CARO, SIZE);
    private @Nullable Explanation hint;

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> new SwingGame().open());
    }

    JFrame open() {
        setPreferredSize(new Dimension(SIZE * PIXELS, SIZE * PIXELS));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent click) {
                if (game.isOver() || game.board().sideToMove() == Side.X) {
                    Cell cell = new Cell(click.getX() / PIXELS, click.getY() / PIXELS);
                    game.refusal(cell).map(phrases::of).ifPresentOrElse(status::setText, () -> play(cell));
                }
            }
        });
        JPanel buttons = new JPanel();
        // X moves at the even plies, so this goes back to the position before your last move.
        buttons.add(button("Undo", () -> show(game.goTo(Math.max(0, game.ply() - 1) / 2 * 2), "")));
        buttons.add(button("Hint", () -> think(adviser, Side.X, this::showHint)));
        status.setEditable(false);
        status.setLineWrap(true);
        status.setWrapStyleWord(true);
        JFrame window = new JFrame("Caro");
        window.add(buttons, BorderLayout.NORTH);
        window.add(this, BorderLayout.CENTER);
        window.add(status, BorderLayout.SOUTH);
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.pack();
        window.setVisible(true);
        return window;
    }

    private static JButton button(String name, Runnable action) {
        JButton button = new JButton(name);
        button.addActionListener(event -> action.run());
        return button;
    }

    private void play(Cell cell) {
        Explanation move = Explanation.of(game.board(), cell);
        show(game.play(cell), move.side() + " plays " + cell + ". " + phrases.of(move));
        think(opponent, Side.O, this::play);
    }

    private void show(Game next, String message) {
        game = next;
        hint = null;
        status.setText(game.outcome().map(phrases::of).orElse(message));
        repaint();
    }

    private void showHint(Cell cell) {
        hint = Explanation.of(game.board(), cell);
        status.setText("Hint: " + cell + ". " + phrases.of(hint));
        repaint();
    }

    /** Searches on another thread. The answer is dropped if you have moved or undone in the meantime. */
    private void think(AsyncBot bot, Side side, Consumer<Cell> action) {
        Game asked = game;
        if (!game.isOver() && game.board().sideToMove() == side) {
            Consumer<Cell> ifStillWanted = cell -> {
                if (game.equals(asked)) {
                    action.accept(cell);
                }
            };
            var unused = bot.choose(game.board(), LIMITS).thenAcceptAsync(ifStillWanted, SwingUtilities::invokeLater);
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics;
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (int i = 0; i < SIZE * SIZE; i++) {
            Cell cell = new Cell(i % SIZE, i / SIZE);
            Mark mark = game.board().at(cell);
            g.setColor(hint != null && hint.cell().equals(cell) ? Color.YELLOW : Color.WHITE);
            g.fillRect(cell.x() * PIXELS, cell.y() * PIXELS, PIXELS - 2, PIXELS - 2);
            // An empty cell shows its name, because the sentences speak of cells such as h8.
            boolean empty = mark == Mark.EMPTY;
            g.setColor(empty ? Color.LIGHT_GRAY : mark == Mark.X ? Color.BLUE : Color.RED);
            g.setFont(new Font(Font.SANS_SERIF, Font.BOLD, empty ? 10 : 26));
            g.drawString(empty ? cell.toString() : mark.name(), centre(cell.x()) - 10, centre(cell.y()) + 9);
        }
        g.setColor(new Color(0, 160, 0, 110));
        g.setStroke(new BasicStroke(8, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        game.outcome().ifPresent(outcome -> drawLine(g, outcome.line()));
        if (hint != null) {
            drawLine(g, hint.run());
            Stream.concat(hint.made().stream(), hint.stopped().stream())
                    .forEach(threat -> drawLine(g, threat.stones()));
        }
    }

    private static void drawLine(Graphics2D g, List<Cell> cells) {
        int[] xs = cells.stream().mapToInt(cell -> centre(cell.x())).toArray();
        int[] ys = cells.stream().mapToInt(cell -> centre(cell.y())).toArray();
        g.drawPolyline(xs, ys, cells.size());
    }

    private static int centre(int index) {
        return index * PIXELS + PIXELS / 2;
    }
}
