package io.github.caro4j.examples.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.formdev.flatlaf.FlatLightLaf;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.board.BoardView;
import io.github.caro4j.examples.desktop.model.Computer;
import io.github.caro4j.examples.desktop.model.Document;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.desktop.panels.AnalysisPanel;
import io.github.caro4j.examples.desktop.panels.MoveTable;
import io.github.caro4j.examples.desktop.panels.ReviewGraph;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import java.awt.AWTEvent;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Drives the real window with real clicks and keys, but presses the buttons of dialogs directly. */
@Timeout(60)
class GameWindowTest {
    @TempDir
    Path folder;

    private GameModel model;
    private final AtomicBoolean exited = new AtomicBoolean();
    private final AtomicInteger releases = new AtomicInteger();
    private final AWTEventListener mouse =
            event -> releases.addAndGet(event.getID() == MouseEvent.MOUSE_RELEASED ? 1 : 0);
    private GameWindow window;
    private Robot robot;

    @BeforeEach
    void open() throws AWTException {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display");
        window = onScreen(() -> {
            FlatLightLaf.setup();
            Settings settings = new Settings(folder);
            settings.set("language", "vi");
            SessionCase.twoPeople(RuleSet.CARO, OpeningRule.NONE, "none").keepIn(settings);
            GameWindow opened = new GameWindow(folder, () -> exited.set(true));
            opened.show();
            return opened;
        });
        model = window.session.model;
        robot = new Robot();
        robot.setAutoDelay(10);
        Toolkit.getDefaultToolkit().addAWTEventListener(mouse, AWTEvent.MOUSE_EVENT_MASK);
        robot.waitForIdle();
        // With no window manager, AWT may go on taking a centred window to be in the corner. A move sets it right.
        SwingUtilities.invokeLater(() -> window.frame.setLocation(10, 10));
        robot.waitForIdle();
    }

    @AfterEach
    void close() throws InterruptedException, InvocationTargetException {
        if (window != null) {
            Toolkit.getDefaultToolkit().removeAWTEventListener(mouse);
            SwingUtilities.invokeAndWait(() -> {
                window.close();
                Arrays.stream(Window.getWindows()).forEach(Window::dispose);
            });
        }
    }

    @Test
    void winUndoRedoAndNewGame() {
        assertThat(window.frame.getTitle()).isEqualTo("Caro");
        awaitHeadline("Lượt của X");
        assertThat(onScreen(() -> button("Đi lại").isEnabled())).isFalse();

        clickCells("d8 d8 d9 e8 e9 f8 f9 g8 g9 h8");
        awaitHeadline("X thắng");
        click("Đi lại");
        awaitHeadline("Lượt của X");
        click("Tiến");
        awaitHeadline("X thắng");

        MoveTable moves = await(() -> find(MoveTable.class, list -> true));
        click(moves, onScreen(() -> moves.getCellRect(3, 1, true)));
        await(() -> model.game().ply() == 3);

        click("Ván mới");
        select("rules", RuleSet.RENJU);
        answer("Bắt đầu");
        answer("Hủy");
        assertThat(onScreen(() -> model.game().ply())).isEqualTo(3);
        click("Ván mới");
        select("rules", RuleSet.RENJU);
        answer("Bắt đầu");
        answer("Không lưu");
        await(() -> model.game().equals(Game.start(RuleSet.RENJU, 15)));

        click("Tệp");
        click("Thoát");
        await(exited::get);
    }

    @Test
    void theComputerAnswersAndHints() {
        click("Ván mới");
        select("opponent", Optional.of(Side.O));
        answer("Bắt đầu");
        await(() -> model.computer().isPresent());
        clickCells("h8");
        await(() -> model.game().ply() == 2);
        click("Gợi ý");
        await(() -> window.session.analyst.hint().isPresent());
        click("Đi lại");
        await(() -> model.game().ply() == 0);
    }

    @Test
    void keysPlayAndTheLanguageSwitches() {
        clickCells("h8");
        await(() -> find(BoardView.class, Component::isFocusOwner));
        press(KeyEvent.VK_RIGHT, KeyEvent.VK_UP, KeyEvent.VK_SPACE);
        await(() -> model.game().toString().endsWith("h8 i7"));
        click("Ngôn ngữ");
        click("English");
        awaitHeadline("X to move");
        assertThat(onScreen(() -> find(BoardView.class, view -> true)
                        .getAccessibleContext()
                        .getAccessibleName()))
                .isEqualTo("Board, i7: O");
    }

    @Test
    void filesAreNotOverwrittenOrOpenedBlindly() throws IOException {
        Path file = Files.writeString(folder.resolve("game.txt"), "caro 15x15 oops");
        clickCells("h8");
        chooseFile("Mở…", file);
        answer("Không lưu");
        await(() -> find(JTextArea.class, area -> area.getText().contains("oops")));
        answer("Đồng ý");
        assertThat(onScreen(model::isUnsaved))
                .as("a failed open discards nothing")
                .isTrue();

        chooseFile("Lưu", file);
        answer("Hủy");
        assertThat(file).hasContent("caro 15x15 oops");
        chooseFile("Lưu thành…", file);
        answer("Ghi đè");
        await(() -> !model.isUnsaved());
        assertThat(file).hasContent("caro 15x15 h8");

        click("Lùi");
        clickCells("a1");
        click("Tệp");
        click("Lưu");
        await(() -> find(JTextArea.class, area -> area.getText().contains("Các biến (1)")));
        answer("Vẫn lưu");
        await(() -> !model.isUnsaved());

        click("Lùi");
        click("Tiến");
        clickCells("b1");
        chooseFile("Mở…", file);
        answer("Lưu");
        answer("Vẫn lưu");
        await(() -> !model.isUnsaved());
        // The window shows what the file now holds, and a text file holds only the main line.
        assertThat(onScreen(() -> model.game().toString())).isEqualTo("caro 15x15 h8");

        chooseFile("Mở…", Files.writeString(folder.resolve("two.sgf"), "(;SZ[9];B[aa])(;B[bb])"));
        answer("Mở");
        answer("Mở");
        await(() -> model.game().toString().equals("caro 9x9 a9"));
    }

    @Test
    void aGameIsStudiedByKeysAndOnTheGraph() {
        clickCells("h8 a1 i8");
        await(() -> find(BoardView.class, Component::isFocusOwner));
        press(KeyEvent.VK_PAGE_UP);
        await(() -> model.game().ply() == 2);
        clickCells("h9");
        await(() -> !model.isOnMainLine());
        press(KeyEvent.VK_DELETE, KeyEvent.VK_END, KeyEvent.VK_F6);
        await(() -> window.session.reviewer.judgements().size() == 3);
        ReviewGraph graph = await(() -> find(ReviewGraph.class, any -> true));
        click(
                graph,
                onScreen(() -> new Rectangle(
                        graph.placeOf(window.session.reviewer.judgements().get(List.of(0, 0))))));
        await(() -> model.game().toString().equals("caro 15x15 h8 a1"));
        robot.keyPress(KeyEvent.VK_CONTROL);
        press(KeyEvent.VK_K);
        robot.keyRelease(KeyEvent.VK_CONTROL);
        await(() -> find(JTextArea.class, Component::isFocusOwner));
        press(KeyEvent.VK_A, KeyEvent.VK_ESCAPE);
        await(() -> model.node().comment().equals("a") && find(BoardView.class, Component::isFocusOwner) != null);
        press(KeyEvent.VK_F5);
        await(() -> window.session.analyst.ranking().size() == 4);
        await(() -> find(
                AnalysisPanel.class,
                panel -> window.session.analyst.ranking().stream()
                        .allMatch(found -> panel.getText().contains(">" + found.bestMove()))));
    }

    @Test
    void pointingAtARowOfTheAnalysisShowsItsLineOnTheBoard() {
        clickCells("h8 i9");
        SwingUtilities.invokeLater(window.session.analyst::toggleLive);
        await(() -> window.session.analyst.ranking().size() == 4);
        SwingUtilities.invokeLater(window.session::stop);
        AnalysisPanel panel = await(() -> find(AnalysisPanel.class, some -> some.getHeight() > 0));
        BoardView board = await(() -> find(BoardView.class, view -> true));
        click(panel, new Rectangle(60, 12));
        int[] plain = onScreen(() -> pixelsOf(board));

        click(panel, onScreen(() -> new Rectangle(0, panel.getHeight() - 24, 60, 16)));
        int[] fromTheRow = onScreen(() -> pixelsOf(board));
        robot.mouseMove(0, 0);
        await(() -> Arrays.equals(pixelsOf(board), plain));

        assertThat(Arrays.equals(fromTheRow, plain)).isFalse();
        assertThat(onScreen(() -> {
                    board.pointAt(window.session.analyst.ranking().get(3).bestMove());
                    return Arrays.equals(pixelsOf(board), fromTheRow);
                }))
                .isTrue();
    }

    private static int[] pixelsOf(Component component) {
        var image = new BufferedImage(component.getWidth(), component.getHeight(), BufferedImage.TYPE_INT_RGB);
        component.paint(image.createGraphics());
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void theBoardStaysStillDuringAnOpening() {
        SwingUtilities.invokeLater(
                () -> window.session.newGame(SessionCase.twoPeople(RuleSet.STANDARD, OpeningRule.SWAP2, "none")));
        BoardView board = await(() -> find(BoardView.class, view -> true));
        Rectangle before = onScreen(() -> SwingUtilities.convertRectangle(board, board.getBounds(), window.frame));
        clickCells("h8 i9 k6");
        await(() -> button("Cầm quân X"));
        assertThat(onScreen(() -> SwingUtilities.convertRectangle(board, board.getBounds(), window.frame)))
                .isEqualTo(before);
    }

    @Test
    void theBoardKeepsItsSizeAndTheMoveListItsRowsWhileEveryPanelIsShown() {
        BoardView board = await(() -> find(BoardView.class, view -> true));
        Dimension before = onScreen(board::getSize);
        clickCells("h8 a1 i8");
        SwingUtilities.invokeLater(() -> {
            model.setComputer(new Computer(Setup.GENTLE, Side.X));
            window.session.toggle(Settings.View.COMMENTS);
            window.session.analyst.toggleLive();
            window.session.reviewer.toggle();
        });
        await(() -> find(ReviewGraph.class, graph -> graph.getHeight() > 0));
        assertThat(onScreen(() -> board.getSize())).isEqualTo(before);
        MoveTable moves = await(() -> find(MoveTable.class, any -> true));
        assertThat(onScreen(() -> moves.getVisibleRect().height / moves.getRowHeight()))
                .isGreaterThanOrEqualTo(9);
    }

    @Test
    void puzzlesHideTheGameThatIsOpen() {
        clickCells("h8");
        SwingUtilities.invokeLater(() -> {
            model.savedAs(folder.resolve("mine.sgf"));
            window.session.quiz.solveAll(GameRecord.parse("freestyle 9x9 x=c2,d2,e2"), RuleSet.CARO);
        });
        awaitHeadline("Thế cờ 1/1");
        assertThat(onScreen(() -> find(MoveTable.class, any -> true))).isNull();
        assertThat(onScreen(window.frame::getTitle)).isEqualTo("Caro");
        click("Trở lại ván cờ");
        await(() -> find(MoveTable.class, any -> true));
        assertThat(onScreen(window.frame::getTitle)).isEqualTo("mine.sgf – Caro");
    }

    @Test
    void passAndResignAreEnabledAfterUndo() {
        SwingUtilities.invokeLater(
                () -> window.session.newGame(SessionCase.twoPeople(RuleSet.RENJU, OpeningRule.NONE, "none")));
        clickCells("h8 i9 j10 a1");
        click("Đi lại");
        click("Ván cờ");
        click("Bỏ lượt");
        await(() -> model.game().toString().endsWith("j10 pass"));
        click("Đi lại");
        click("Ván cờ");
        click("Xin thua");
        answer("Kết thúc ván");
        awaitHeadline("X thắng");
    }

    @Test
    void newGameTakesAHouseRuleAndRefusesAMistypedOne() {
        click("Ván mới");
        type("rules.house", "open-four:4-opn");
        answer("Bắt đầu");
        JTextArea complaint =
                await(() -> find(JTextArea.class, area -> area.getText().contains("opn")));
        await(() -> complaint.getVisibleRect().height >= complaint.getPreferredSize().height);
        answer("Đồng ý");
        type("rules.house", "open-four:4-open-open:5up");
        answer("Bắt đầu");
        await(() -> model.board().rules().equals(RuleSet.named("open-four:4-open-open:5up")));
    }

    @Test
    void playersAndLabelsAreEdited() {
        click("Ván cờ");
        click("Người chơi…");
        type(GameRecord.PLAYER_O, "Bình");
        answer("Đồng ý");
        await(() -> model.record().tags().equals(Map.of(GameRecord.PLAYER_O, "Bình")));
        click("Nghiên cứu");
        click("Gắn nhãn cho ô…");
        type("OptionPane.textField", "A");
        answer("Đồng ý");
        await(() -> model.node().labels().equals(Map.of(Cell.parse("h8"), "A")));
    }

    private void type(String name, String text) {
        JTextField field = await(() -> find(JTextField.class, some -> name.equals(some.getName())));
        SwingUtilities.invokeLater(() -> field.setText(text));
    }

    @Test
    void theWheelAndCtrlYStepThroughTheGameAndALargeBoardScrolls() {
        clickCells("h8 i9");
        robot.mouseWheel(-1);
        await(() -> model.game().ply() == 1);
        robot.keyPress(KeyEvent.VK_CONTROL);
        press(KeyEvent.VK_Y);
        robot.keyRelease(KeyEvent.VK_CONTROL);
        await(() -> model.game().ply() == 2);
        SwingUtilities.invokeLater(() -> window.session.open(Document.of(Game.start(RuleSet.CARO, 100)), null, false));
        BoardView board = await(() -> find(BoardView.class, view -> view.getVisibleRect().y > 0));
        int top = onScreen(() -> board.getVisibleRect().y);
        robot.mouseWheel(1);
        await(() -> board.getVisibleRect().y > top);
        clickCells("ay52");
        await(() -> model.game().toString().equals("caro 100x100 ay52"));
    }

    @Test
    void theClockRunsOnceAGameHasOne() {
        SwingUtilities.invokeLater(
                () -> window.session.newGame(SessionCase.twoPeople(RuleSet.CARO, OpeningRule.NONE, "60+0")));
        clickCells("h8 i9");
        await(() -> find(
                JLabel.class,
                label -> "clockX".equals(label.getName()) && label.getText().matches(".* 0:5.")));
    }

    private void press(int... keys) {
        for (int key : keys) {
            robot.keyPress(key);
            robot.keyRelease(key);
        }
    }

    private void select(String name, Object item) {
        JComboBox<?> box = await(() -> find(JComboBox.class, some -> name.equals(some.getName())));
        SwingUtilities.invokeLater(() -> box.setSelectedItem(item));
    }

    private void chooseFile(String command, Path file) {
        click("Tệp");
        click(command);
        JFileChooser chooser = await(() -> find(JFileChooser.class, any -> true));
        SwingUtilities.invokeLater(() -> {
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
        });
        await(() -> !chooser.isShowing());
    }

    private void awaitHeadline(String text) {
        await(() -> find(
                JLabel.class,
                label -> "headline".equals(label.getName()) && label.getText().equals(text)));
    }

    private void clickCells(String cells) {
        BoardView board = await(() -> find(BoardView.class, view -> true));
        Cell.parseAll(cells).forEach(cell -> click(board, onScreen(() -> board.boundsOf(cell))));
    }

    /**
     * For every dialog: a mouse click can miss one that is still appearing, or hit the like button of one that is
     * closing.
     */
    private void answer(String text) {
        AbstractButton button = await(() -> button(text));
        SwingUtilities.invokeLater(button::doClick);
        await(() -> !button.isShowing());
    }

    private void click(String text) {
        AbstractButton button = await(() -> button(text));
        click(button, onScreen(() -> new Rectangle(button.getSize())));
    }

    /** It waits for its own event, since {@link Robot#waitForIdle} can take seconds while any timer runs. */
    private void click(Component component, Rectangle part) {
        Point origin = onScreen(component::getLocationOnScreen);
        int before = releases.get();
        robot.mouseMove(origin.x + (int) part.getCenterX(), origin.y + (int) part.getCenterY());
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        await(() -> releases.get() > before);
    }

    private static AbstractButton button(String text) {
        return find(AbstractButton.class, button -> text.equals(button.getText()));
    }

    private static <T extends Component> T find(Class<T> type, Predicate<T> test) {
        return Arrays.stream(Window.getWindows())
                .flatMap(GameWindowTest::withDescendants)
                .filter(component -> component.isShowing() && type.isInstance(component))
                .map(type::cast)
                .filter(test)
                .findFirst()
                .orElse(null);
    }

    private static Stream<Component> withDescendants(Component component) {
        Component[] children = component instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(Stream.of(component), Arrays.stream(children).flatMap(GameWindowTest::withDescendants));
    }

    /** Waits until the value is neither null nor false. */
    private <T> T await(Supplier<T> query) {
        for (int tries = 0; tries < 500; tries++) {
            T value = onScreen(query);
            if (value != null && !value.equals(false)) {
                return value;
            }
            robot.delay(20);
        }
        throw new AssertionError("the window did not get there; the game is " + onScreen(model::game));
    }

    private static <T> T onScreen(Supplier<T> query) {
        return CompletableFuture.supplyAsync(query, SwingUtilities::invokeLater).join();
    }
}
