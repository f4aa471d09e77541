package io.github.caro4j.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.github.caro4j.Cell;
import io.github.caro4j.Refusal;
import io.github.caro4j.text.Phrases;
import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.GraphicsEnvironment;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Plays in a real window, and reads the position from its pixels. */
@Timeout(60)
class SwingGameTest {
    private static final int PIXELS = 36;

    private final Phrases phrases = Phrases.in(Locale.getDefault());
    private SwingGame board;
    private JFrame window;

    private static <T> T onSwing(Callable<T> task) throws Exception {
        FutureTask<T> future = new FutureTask<>(task);
        SwingUtilities.invokeLater(future);
        return future.get();
    }

    @BeforeEach
    void open() throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display");
        board = onSwing(SwingGame::new);
        window = onSwing(board::open);
    }

    @AfterEach
    void close() throws Exception {
        if (window != null) {
            SwingUtilities.invokeAndWait(window::dispose);
        }
    }

    /** Does all the steps before any answer of the computer can arrive, and then waits for that answer. */
    private void perform(String... steps) throws Exception {
        SwingUtilities.invokeAndWait(() -> Stream.of(steps).forEach(this::step));
        assertThat(ForkJoinPool.commonPool().awaitQuiescence(30, TimeUnit.SECONDS))
                .isTrue();
        SwingUtilities.invokeAndWait(() -> {});
    }

    private void step(String step) {
        if (Character.isUpperCase(step.charAt(0))) {
            parts(window, JButton.class)
                    .filter(button -> button.getText().equals(step))
                    .findAny()
                    .orElseThrow()
                    .doClick(0);
        } else {
            Cell cell = Cell.parse(step);
            board.dispatchEvent(new MouseEvent(
                    board, MouseEvent.MOUSE_PRESSED, 0, 0, cell.x() * PIXELS + 5, cell.y() * PIXELS + 5, 1, false));
        }
    }

    private static <T> Stream<T> parts(Component root, Class<T> type) {
        return type.isInstance(root)
                ? Stream.of(type.cast(root))
                : Stream.of(((Container) root).getComponents()).flatMap(part -> parts(part, type));
    }

    private String status() throws Exception {
        return onSwing(
                () -> parts(window, JTextArea.class).findAny().orElseThrow().getText());
    }

    private List<String> cellsWith(Color colour) throws Exception {
        BufferedImage image = new BufferedImage(15 * PIXELS, 15 * PIXELS, BufferedImage.TYPE_INT_RGB);
        SwingUtilities.invokeAndWait(() -> board.paint(image.getGraphics()));
        List<String> cells = new ArrayList<>();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (image.getRGB(x, y) == colour.getRGB()) {
                    cells.add(new Cell(x / PIXELS, y / PIXELS).toString());
                }
            }
        }
        return cells.stream().distinct().toList();
    }

    @Test
    void theComputerAnswersAndUndoTakesBothMovesBack() throws Exception {
        perform("h8", "a1");
        assertThat(cellsWith(Color.BLUE)).containsExactly("h8");
        assertThat(cellsWith(Color.RED)).hasSize(1);
        perform("h8");
        assertThat(status()).isEqualTo(phrases.of(Refusal.OCCUPIED));
        perform("Undo", "Undo");
        assertThat(cellsWith(Color.BLUE)).isEmpty();
        assertThat(cellsWith(Color.RED)).isEmpty();
    }

    @Test
    void anAnswerToAMoveThatWasUndoneIsDropped() throws Exception {
        perform("h8", "Undo");
        assertThat(cellsWith(Color.BLUE)).isEmpty();
        assertThat(cellsWith(Color.RED)).isEmpty();
        perform("h8", "Undo", "h8");
        assertThat(cellsWith(Color.RED)).hasSize(1);
    }

    @Test
    void followingTheHintsPlaysAGameToItsEnd() throws Exception {
        int hintsWithALine = 0;
        for (perform("Hint"); !cellsWith(Color.YELLOW).isEmpty(); perform("Hint")) {
            String hint = cellsWith(Color.YELLOW).get(0);
            assertThat(status()).startsWith("Hint: " + hint + ". ");
            if (status().matches(".*[a-o]\\d+-[a-o]\\d+.*")) {
                // This is the translucent green of a line, on a white cell.
                assertThat(cellsWith(new Color(145, 214, 145))).hasSizeGreaterThan(1);
                hintsWithALine++;
            }
            perform(hint);
        }
        assertThat(hintsWithALine).isPositive();
        String ending = status();
        perform("a1");
        assertThat(status()).isEqualTo(phrases.of(Refusal.GAME_OVER)).isNotEqualTo(ending);
    }
}
