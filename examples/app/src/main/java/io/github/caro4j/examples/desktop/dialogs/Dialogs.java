package io.github.caro4j.examples.desktop.dialogs;

import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.text.Causes;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import io.github.caro4j.format.Problem;
import java.awt.Component;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;

/** The general kinds of dialog: a question with buttons, a choice from a list, and a report of problems. */
public record Dialogs(Component parent, Session session) {
    public static final String TITLE = "Caro";
    private static final int MOST_CAUSES = 100;
    private static final int MOST_ROWS = 12;

    /** Shows a button for each message key. Returns the index of the pressed one, or -1 if the dialog was closed. */
    int ask(Object question, String... answerKeys) {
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

    /** Asks a question whose other answer is Cancel. */
    boolean confirm(Object question, String yesKey) {
        return ask(question, yesKey, "cancel") == 0;
    }

    /**
     * Shows a heading with a list of the library's problems below it. The keys and the answer are those of
     * {@link #ask}.
     */
    int report(String heading, List<Problem> problems, String... answerKeys) {
        Causes causes = new Causes(session.messages());
        return ask(list(heading, problems.stream().map(causes::of).toList()), answerKeys);
    }

    public void complain(String heading, Throwable failure) {
        Component cause = list(heading, List.of(new Causes(session.messages()).of(failure)));
        JOptionPane.showMessageDialog(parent, cause, TITLE, JOptionPane.ERROR_MESSAGE);
    }

    private static Component list(String heading, List<String> causes) {
        String text = causes.stream()
                .limit(MOST_CAUSES)
                .map(cause -> "\n• " + cause)
                .distinct()
                .collect(Collectors.joining("", heading, causes.size() > MOST_CAUSES ? "\n…" : ""));
        JTextArea area = Widgets.paragraph(text, 0, 42);
        // A text area knows how many rows its wrapped text needs only after it has been given its width.
        area.setSize(area.getPreferredSize());
        area.setRows(Math.min(
                MOST_ROWS,
                area.getPreferredSize().height
                        / area.getFontMetrics(area.getFont()).getHeight()));
        JScrollPane pane = new JScrollPane(area);
        pane.setBorder(null);
        return pane;
    }

    /**
     * Lets the player choose from a list, and returns empty if the player cancels. Each row starts with its number,
     * which also keeps Swing from rendering a name from a file as HTML.
     */
    <T> Optional<T> choose(String question, List<T> options, int selected, Function<T, String> nameOf) {
        JList<String> list = new JList<>(IntStream.range(0, options.size())
                .mapToObj(i -> (i + 1) + ".  " + nameOf.apply(options.get(i)))
                .toArray(String[]::new));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setSelectedIndex(selected);
        list.setPrototypeCellValue("0".repeat(50));
        list.getAccessibleContext().setAccessibleName(question);
        boolean chosen =
                confirm(new Object[] {question, new JScrollPane(list)}, "open.now") && !list.isSelectionEmpty();
        return chosen ? Optional.of(options.get(list.getSelectedIndex())) : Optional.empty();
    }
}
