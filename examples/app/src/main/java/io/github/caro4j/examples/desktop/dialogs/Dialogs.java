package io.github.caro4j.examples.desktop.dialogs;

import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.text.Causes;
import io.github.caro4j.format.Problem;
import java.awt.Component;
import java.awt.GridLayout;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.event.AncestorEvent;
import javax.swing.event.AncestorListener;

/** The window's questions and messages, in the session's language. */
public record Dialogs(Component parent, Session session) {
    private static final int MOST_CAUSES = 100;
    public static final String TITLE = "Caro";

    /** For any text that comes from a file, which a label would render as HTML. */
    public static JTextArea textArea(String text, int rows, int columns) {
        JTextArea area = new JTextArea(text, rows, columns);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setBorder(BorderFactory.createEmptyBorder());
        area.setFont(UIManager.getFont("Label.font"));
        return area;
    }

    /** The number of the answer, or -1. */
    public int ask(Object question, String... answerKeys) {
        Object[] answers = Arrays.stream(answerKeys).map(session::text).toArray();
        return JOptionPane.showOptionDialog(
                parent,
                question,
                TITLE,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                answers,
                answers[0]);
    }

    /** A heading, and below it what the library said, in the session's language. */
    Component explained(String heading, List<Problem> problems) {
        return listed(
                heading,
                problems.stream().map(new Causes(session.messages())::of).toList());
    }

    private Component listed(String heading, List<String> causes) {
        String text = causes.stream()
                .limit(MOST_CAUSES)
                .map(cause -> "\n• " + cause)
                .distinct()
                .collect(Collectors.joining("", heading, causes.size() > MOST_CAUSES ? "\n…" : ""));
        JTextArea area = textArea(text, Math.min(12, 3 + causes.size()), 42);
        area.setCaretPosition(0);
        JScrollPane scroller = new JScrollPane(area);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        return scroller;
    }

    public void complain(String heading, Throwable failure) {
        JOptionPane.showMessageDialog(
                parent,
                listed(heading, List.of(new Causes(session.messages()).of(failure))),
                TITLE,
                JOptionPane.ERROR_MESSAGE);
    }

    /** Each row starts with its number, which also keeps Swing from taking a name for HTML. */
    <T> Optional<T> choose(String question, List<T> options, int first, Function<T, String> name) {
        JList<String> list = new JList<>(IntStream.range(0, options.size())
                .mapToObj(i -> (i + 1) + ".  " + name.apply(options.get(i)))
                .toArray(String[]::new));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setSelectedIndex(first);
        list.setPrototypeCellValue("0".repeat(50));
        list.getAccessibleContext().setAccessibleName(question);
        int answer = ask(new Object[] {question, new JScrollPane(list)}, "open.now", "cancel");
        return answer == 0 && list.getSelectedIndex() >= 0
                ? Optional.of(options.get(list.getSelectedIndex()))
                : Optional.empty();
    }

    /** Lets the player change some texts, by their keys. Empty if cancelled. */
    public Optional<Map<String, String>> edit(Map<String, String> values, Function<String, String> captions) {
        JPanel form = new JPanel(new GridLayout(0, 1, 0, 2));
        Map<String, JTextField> fields = new LinkedHashMap<>();
        values.forEach((key, value) -> {
            JTextField field = new JTextField(value, 24);
            JLabel label = new JLabel(captions.apply(key));
            label.setLabelFor(field);
            field.setName(key);
            form.add(label);
            form.add(field);
            fields.put(key, field);
        });
        focusWhenShown(fields.values().iterator().next());
        if (ask(form, "ok", "cancel") != 0) {
            return Optional.empty();
        }
        Map<String, String> changed = new LinkedHashMap<>();
        fields.forEach((key, field) -> changed.put(key, field.getText()));
        // A field shows a line break as a space, which is no change.
        changed.entrySet()
                .removeIf(entry -> entry.getValue()
                        .equals(values.getOrDefault(entry.getKey(), "").replace('\n', ' ')));
        return Optional.of(changed);
    }

    /** An option pane gives the focus to its first button. */
    private static void focusWhenShown(JTextField field) {
        field.addAncestorListener(new AncestorListener() {
            @Override
            public void ancestorAdded(AncestorEvent event) {
                SwingUtilities.invokeLater(field::requestFocusInWindow);
            }

            @Override
            public void ancestorRemoved(AncestorEvent event) {}

            @Override
            public void ancestorMoved(AncestorEvent event) {}
        });
    }

    /** Shows what the file's texts look like in each charset that its bytes fit. */
    Optional<Charset> askCharset(Map<Charset, String> previews) {
        List<Charset> charsets = List.copyOf(previews.keySet());
        return choose(session.text("open.charset"), charsets, 0, charset -> charset + ":  " + previews.get(charset));
    }
}
