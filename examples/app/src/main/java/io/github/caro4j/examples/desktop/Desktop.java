package io.github.caro4j.examples.desktop;

import com.formdev.flatlaf.FlatLightLaf;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Starts the desktop game. */
public final class Desktop {
    private static final String NO_DISPLAY = "there is no display to open a window on";

    private Desktop() {}

    public static boolean hasDisplay() {
        try {
            checkDisplay();
            return true;
        } catch (IllegalStateException none) {
            return false;
        }
    }

    /** Opens the window, with the file if one is given. The call returns when the player has closed the window. */
    public static void play(@Nullable Path file) throws InterruptedException {
        checkDisplay();
        CountDownLatch closed = new CountDownLatch(1);
        try {
            SwingUtilities.invokeAndWait(() -> {
                FlatLightLaf.setup();
                GameWindow window =
                        new GameWindow(Path.of(System.getProperty("user.home"), ".caro4j"), closed::countDown);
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

    private static void checkDisplay() {
        try {
            if (GraphicsEnvironment.isHeadless()) {
                throw new IllegalStateException(NO_DISPLAY);
            }
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (AWTError | LinkageError e) {
            throw new IllegalStateException(NO_DISPLAY + ": " + e.getMessage(), e);
        }
    }
}
