package io.github.caro4j.examples.desktop;

import com.formdev.flatlaf.FlatLightLaf;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Starts the desktop game. */
public final class Desktop {
    private Desktop() {}

    public static boolean hasDisplay() {
        return displayProblem().isEmpty();
    }

    /** Opens the window, with the file if one is given. The call returns when the player has closed the window. */
    public static void play(@Nullable Path file) throws InterruptedException {
        displayProblem().ifPresent(cause -> {
            throw new IllegalStateException("there is no display to open a window on" + cause);
        });
        Path home = Path.of(System.getProperty("user.home"), ".caro4j");
        CountDownLatch closed = new CountDownLatch(1);
        try {
            SwingUtilities.invokeAndWait(() -> {
                FlatLightLaf.setup();
                GameWindow window = new GameWindow(home, closed::countDown);
                window.show();
                if (file != null) {
                    SwingUtilities.invokeLater(() -> window.files.open(file));
                }
            });
        } catch (InvocationTargetException e) {
            throw new IllegalStateException("the window could not be opened: " + e.getCause(), e);
        }
        closed.await();
    }

    /** Returns the end of a message if there is no display: the system's reason, where it gives one. */
    private static Optional<String> displayProblem() {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
            return Optional.empty();
        } catch (HeadlessException | AWTError | LinkageError e) {
            return Optional.of(e instanceof HeadlessException ? "" : ": " + e.getMessage());
        }
    }
}
