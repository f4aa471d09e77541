package io.github.caro4j.examples.desktop.widgets;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** Makes the plain Swing components and listeners that several parts of the window need. */
public final class Widgets {
    private Widgets() {}

    /** Returns a text that looks like a label, and wraps at the ends of words. */
    public static JTextArea paragraph(String text, int rows, int columns) {
        JTextArea area = new JTextArea(text, rows, columns);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setBorder(null);
        return area;
    }

    /**
     * Returns a scroll pane without keys of its own, so that Page Up, Page Down, Home and End step through the game.
     */
    public static JScrollPane scrollPane(JComponent view) {
        JScrollPane pane = new JScrollPane(view);
        SwingUtilities.replaceUIInputMap(pane, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, null);
        return pane;
    }

    /** Returns a button that leaves the keyboard focus on the board when it is clicked. Tab still reaches it. */
    public static JButton button(Runnable action) {
        JButton button = new JButton();
        button.addActionListener(event -> action.run());
        button.setRequestFocusEnabled(false);
        return button;
    }

    /** Adds a caption and its input field to a form with two columns, and returns the field. */
    public static <C extends JComponent> C addField(JPanel form, String name, String caption, C field) {
        JLabel label = new JLabel(caption);
        label.setLabelFor(field);
        field.setName(name);
        form.add(label);
        form.add(field);
        return field;
    }

    /** Parses keys such as {@code "ctrl shift S"}. On macOS, Ctrl stands for the Command key. */
    public static KeyStroke keys(String text) {
        return KeyStroke.getKeyStroke(SystemInfo.isMacOS ? text.replace("ctrl", "meta") : text);
    }

    /** Runs the action when the keys are pressed while the component has the focus. */
    public static void onKeys(JComponent component, String keys, Runnable action) {
        component.registerKeyboardAction(event -> action.run(), keys(keys), JComponent.WHEN_FOCUSED);
    }

    /** Calls the listener when a mouse button is pressed over the component, unless the component is disabled. */
    public static void onPress(JComponent component, Consumer<MouseEvent> listener) {
        component.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (component.isEnabled()) {
                    listener.accept(event);
                }
            }
        });
    }
}
