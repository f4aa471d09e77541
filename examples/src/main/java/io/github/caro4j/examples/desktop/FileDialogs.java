package io.github.caro4j.examples.desktop;

import io.github.caro4j.RuleSet;
import io.github.caro4j.examples.study.SafeFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.awt.Component;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/** Opening and saving, and the questions that keep a game or a file from being lost. */
final class FileDialogs {
    private final Component parent;
    private final GameModel model;
    private final Supplier<Messages> messages;
    private @Nullable File folder;

    FileDialogs(Component parent, GameModel model, Supplier<Messages> messages) {
        this.parent = parent;
        this.model = model;
        this.messages = messages;
    }

    /** Offers to save a game in progress. False if the player wants to keep playing it. */
    boolean mayDiscardGame() {
        if (!model.hasUnsavedPlay()) {
            return true;
        }
        int answer = ask(text("unsaved"), "save.now", "save.not", "cancel");
        return answer == 1 || (answer == 0 && save());
    }

    void open() {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setFileFilter(new FileNameExtensionFilter(
                text("files.all"), "txt", "caro", "psq", "sgf", "pgn", "lib", "rec", "sav", "pos"));
        if (chooser.showOpenDialog(parent) != JFileChooser.APPROVE_OPTION) {
            return;
        }
        folder = chooser.getCurrentDirectory();
        try {
            List<GameRecord> records = GameRecord.read(chooser.getSelectedFile().toPath());
            Optional<GameRecord> chosen = records.size() == 1
                    ? Optional.of(records.get(0))
                    : choose(
                            "open.which",
                            records,
                            0,
                            record -> record.moves().size() + " " + text("open.moves") + playersOf(record));
            chosen.ifPresent(record -> record.rules().or(this::askRules).ifPresent(rules -> open(record, rules)));
        } catch (IOException | IllegalArgumentException e) {
            complain("open.failed", chooser.getSelectedFile(), e);
        }
    }

    private void open(GameRecord record, RuleSet rules) {
        // Replayed first, so that nobody is asked to give up a game for one that will not open.
        record.replay(rules);
        if (mayDiscardGame()) {
            model.open(record, rules);
        }
    }

    private static String playersOf(GameRecord record) {
        return Stream.of(GameRecord.PLAYER_X, GameRecord.PLAYER_O, GameRecord.DATE)
                .filter(record.tags()::containsKey)
                .map(key -> " · " + record.tags().get(key))
                .collect(Collectors.joining());
    }

    private Optional<RuleSet> askRules() {
        int current = Math.max(0, RuleSet.presets().indexOf(model.game().board().rules()));
        return choose("open.rules", RuleSet.presets(), current, messages.get()::nameOf);
    }

    /** Each row starts with its number, which also keeps Swing from taking a name for HTML. */
    private <T> Optional<T> choose(String question, List<T> options, int first, Function<T, String> name) {
        JList<String> list = new JList<>(IntStream.range(0, options.size())
                .mapToObj(i -> (i + 1) + ".  " + name.apply(options.get(i)))
                .toArray(String[]::new));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setSelectedIndex(first);
        list.getAccessibleContext().setAccessibleName(text(question));
        int answer = ask(new Object[] {text(question), new JScrollPane(list)}, "open.now", "cancel");
        return answer == 0 && list.getSelectedIndex() >= 0
                ? Optional.of(options.get(list.getSelectedIndex()))
                : Optional.empty();
    }

    /** False if nothing was saved. */
    boolean save() {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setAcceptAllFileFilterUsed(false);
        for (Format format : Format.values()) {
            chooser.addChoosableFileFilter(new FileNameExtensionFilter(text("files." + format), extensionOf(format)));
        }
        if (chooser.showSaveDialog(parent) != JFileChooser.APPROVE_OPTION) {
            return false;
        }
        folder = chooser.getCurrentDirectory();
        File typed = chooser.getSelectedFile();
        String usual = ((FileNameExtensionFilter) chooser.getFileFilter()).getExtensions()[0];
        File file = formatOf(typed).isPresent() ? typed : new File(typed + "." + usual);
        if (file.exists() && ask(messages.get().get("overwrite", file.getName()), "overwrite.now", "cancel") != 0) {
            return false;
        }
        try {
            model.save(file.toPath(), formatOf(file).orElseThrow());
            return true;
        } catch (IOException | IllegalArgumentException e) {
            complain("save.failed", file, e);
            return false;
        }
    }

    private static String extensionOf(Format format) {
        return format == Format.TEXT ? "txt" : format.name().toLowerCase(Locale.ROOT);
    }

    private static Optional<Format> formatOf(File file) {
        String name = file.getName().toLowerCase(Locale.ROOT);
        return Arrays.stream(Format.values())
                .filter(format -> name.endsWith("." + extensionOf(format)))
                .findAny();
    }

    private int ask(Object question, String... answerKeys) {
        Object[] answers = Arrays.stream(answerKeys).map(this::text).toArray();
        return JOptionPane.showOptionDialog(
                parent,
                question,
                GameWindow.TITLE,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE,
                null,
                answers,
                answers[0]);
    }

    /** A text area, since a label would render a file's text as HTML. */
    private void complain(String key, File file, Exception failure) {
        JTextArea cause =
                new JTextArea(messages.get().get(key, file.getName()) + "\n" + SafeFiles.describe(failure), 4, 40);
        cause.setEditable(false);
        cause.setOpaque(false);
        cause.setLineWrap(true);
        cause.setWrapStyleWord(true);
        JOptionPane.showMessageDialog(parent, cause, GameWindow.TITLE, JOptionPane.ERROR_MESSAGE);
    }

    private String text(String key) {
        return messages.get().get(key);
    }
}
