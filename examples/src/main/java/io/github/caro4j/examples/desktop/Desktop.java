package io.github.caro4j.examples.desktop;

import com.formdev.flatlaf.FlatLightLaf;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.lang.reflect.InvocationTargetException;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import javax.swing.SwingUtilities;

/** Starts the desktop game. */
public final class Desktop {
    private static final String NO_DISPLAY = "there is no display to open a window on";

    private Desktop() {}

    /** Opens the window and returns when it has been closed. */
    public static void play() throws InterruptedException {
        checkDisplay();
        CountDownLatch closed = new CountDownLatch(1);
        try {
            SwingUtilities.invokeAndWait(() -> {
                FlatLightLaf.setup();
                GameModel model = new GameModel(Setup.USUAL.newGame(new Random()), SwingUtilities::invokeLater);
                new GameWindow(model, Locale.getDefault(), closed::countDown).show();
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
