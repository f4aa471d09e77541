package io.github.caro4j.examples.desktop;

import com.formdev.flatlaf.util.UIScale;
import io.github.caro4j.examples.desktop.model.Settings;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.Optional;
import javax.swing.JFrame;

/** Remembers the window's size and place from one run to the next. */
final class WindowPlacement {
    private WindowPlacement() {}

    static void remember(JFrame frame, Settings settings) {
        boolean maximised = frame.getExtendedState() == Frame.MAXIMIZED_BOTH;
        settings.set("maximised", maximised);
        if (!maximised) {
            settings.set(
                    "window", frame.getX() + " " + frame.getY() + " " + frame.getWidth() + " " + frame.getHeight());
        }
    }

    /** The screens may have changed since the last run, so the window is shrunk and centred if it no longer fits. */
    static void restore(JFrame frame, Settings settings) {
        frame.pack();
        GraphicsEnvironment screens = GraphicsEnvironment.getLocalGraphicsEnvironment();
        Rectangle most = screens.getMaximumWindowBounds();
        Optional<Rectangle> last = settings.get("window", WindowPlacement::parse);
        Rectangle wanted = last.orElse(frame.getBounds());
        frame.setSize(Math.min(wanted.width, most.width), Math.min(wanted.height, most.height));
        frame.setMinimumSize(
                new Dimension(Math.min(most.width, UIScale.scale(800)), Math.min(most.height, UIScale.scale(540))));
        frame.setLocationRelativeTo(null);
        for (GraphicsDevice screen : screens.getScreenDevices()) {
            if (last.isPresent()
                    && screen.getDefaultConfiguration().getBounds().contains(wanted.getCenterX(), wanted.y)) {
                frame.setLocation(wanted.x, wanted.y);
            }
        }
        if (settings.get("maximised", Boolean::valueOf).orElse(false)) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
    }

    private static Rectangle parse(String text) {
        int[] numbers =
                Arrays.stream(text.split(" ")).mapToInt(Integer::parseInt).toArray();
        return new Rectangle(numbers[0], numbers[1], numbers[2], numbers[3]);
    }
}
