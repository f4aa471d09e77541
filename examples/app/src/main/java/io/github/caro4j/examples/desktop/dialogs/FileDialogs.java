package io.github.caro4j.examples.desktop.dialogs;

import io.github.caro4j.RuleSet;
import io.github.caro4j.examples.desktop.model.Clips;
import io.github.caro4j.examples.desktop.model.Document;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.desktop.storage.GameFiles;
import io.github.caro4j.examples.desktop.text.Commentary;
import io.github.caro4j.examples.files.PictureFiles;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.format.Problem;
import io.github.caro4j.format.RecordException;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/** Opening, pasting and saving, and the questions that keep work from being lost. */
public final class FileDialogs {
    private static final String FOLDER = "folder";
    private static final String RULES_OF_FILES = "rulesOfFiles";

    private final Dialogs dialogs;
    private final Session session;
    private final GameModel model;

    public FileDialogs(Dialogs dialogs) {
        this.dialogs = dialogs;
        session = dialogs.session();
        model = session.model;
    }

    /** Asks about a position that is being set up, too. */
    public boolean mayDiscard() {
        boolean edited = session.editor
                .board()
                .filter(board -> !board.equals(model.game().board()))
                .isPresent();
        return (!edited || dialogs.ask(session.text("edit.unfinished"), "save.not", "cancel") == 0) && mayDiscardGame();
    }

    /** Offers to save unsaved work. False if the player wants to keep it open. */
    public boolean mayDiscardGame() {
        if (!model.isUnsaved()) {
            return true;
        }
        int answer = dialogs.ask(session.text("unsaved"), "save.now", "save.not", "cancel");
        return answer == 1 || (answer == 0 && save());
    }

    /** The game that has just ended is put with the earlier ones, which spares a question after each. */
    public void playAgain(Setup setup) {
        if ((model.isUnsaved() && model.file().isEmpty() && GameFiles.keepPlayed(model, session.settings.playedGames()))
                || mayDiscard()) {
            session.newGame(setup);
        }
    }

    private JFileChooser chooser() {
        return new JFileChooser(session.settings.get(FOLDER, File::new).orElse(null));
    }

    public void open() {
        chooseRecords().ifPresent(this::open);
    }

    private Optional<Path> chooseRecords() {
        JFileChooser chooser = chooser();
        chooser.setFileFilter(new FileNameExtensionFilter(
                session.text("files.all"), "txt", "caro", "psq", "sgf", "pgn", "lib", "rec", "sav", "pos", "rif"));
        if (chooser.showOpenDialog(dialogs.parent()) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        session.settings.set(FOLDER, chooser.getCurrentDirectory());
        return Optional.of(chooser.getSelectedFile().toPath());
    }

    /** One answer about the rules serves all the records that name none. */
    public void solvePuzzles() {
        chooseRecords().flatMap(this::read).map(GameFiles.Games::records).ifPresent(records -> {
            Optional<RuleSet> unnamed =
                    records.stream().allMatch(record -> record.rules().isPresent())
                            ? records.get(0).rules()
                            : askRules();
            unnamed.ifPresent(rules -> session.quiz.solveAll(records.stream()
                    .map(record ->
                            new Document(record.asInSource(), record.rules().orElse(rules)))
                    .toList()));
        });
    }

    public void open(Path file) {
        try {
            Optional<GameFiles.Games> games = read(file);
            if (games.isPresent()) {
                open(
                        games.get().records(),
                        games.get().damage(),
                        file,
                        games.get().home().orElse(null));
            }
        } catch (IOException | IllegalArgumentException e) {
            dialogs.complain(session.text("open.failed", file.getFileName()), e);
        }
    }

    /** Empty if it failed or was cancelled. */
    private Optional<GameFiles.Games> read(Path file) {
        try {
            try {
                return Optional.of(GameFiles.read(file, null));
            } catch (RecordException e) {
                Map<Charset, String> previews =
                        e.problem().kind() == Problem.Kind.CHARSET ? GameFiles.previews(file) : Map.of();
                if (previews.isEmpty()) {
                    throw e;
                }
                Optional<Charset> chosen = dialogs.askCharset(previews);
                return chosen.isEmpty() ? Optional.empty() : Optional.of(GameFiles.read(file, chosen.get()));
            }
        } catch (IOException | IllegalArgumentException e) {
            dialogs.complain(session.text("open.failed", file.getFileName()), e);
            return Optional.empty();
        }
    }

    public void paste() {
        try {
            Object text = Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
            open(GameRecord.parse(text.toString()), List.of(), null, null);
        } catch (UnsupportedFlavorException | IOException | IllegalStateException noText) {
            dialogs.ask(session.text("paste.empty"), "ok");
        } catch (IllegalArgumentException e) {
            dialogs.complain(session.text("paste.failed"), e);
        }
    }

    /** With no source, the records were pasted. */
    private void open(List<GameRecord> records, List<Problem> damage, @Nullable Path source, @Nullable Path home)
            throws IOException {
        Optional<GameRecord> chosen = records.size() == 1
                ? Optional.of(records.get(0))
                : dialogs.choose(
                        session.text(
                                records.size() > GameFiles.MOST_GAMES ? "open.first" : "open.which", records.size()),
                        records,
                        0,
                        this::summary);
        Optional<RuleSet> rules = chosen.flatMap(record -> record.rules().or(this::askRules));
        boolean wasUnsaved = model.isUnsaved();
        if (rules.isEmpty() || !mayDiscard()) {
            return;
        }
        session.editor.close();
        if (wasUnsaved
                && !model.isUnsaved()
                && source != null
                && Files.isSameFile(model.file().orElseThrow(), source)) {
            // What was read has just been replaced by what the window shows.
            return;
        }
        session.open(Document.opened(chosen.get(), rules.get()), home, source == null);
        List<Problem> warnings = new ArrayList<>(model.document().record().problems());
        warnings.addAll(damage);
        String illegal = new Commentary(session)
                .refusal()
                .map(why -> session.text("open.illegal", model.game().ply() + 1, why))
                .orElse("");
        if (!illegal.isEmpty() || !warnings.isEmpty()) {
            dialogs.ask(
                    dialogs.explained(
                            (illegal + "\n" + (warnings.isEmpty() ? "" : session.text("open.warnings"))).strip(),
                            warnings),
                    "ok");
        }
    }

    private String summary(GameRecord record) {
        return session.text("open.moves", record.moves().size())
                + Stream.of(GameRecord.PLAYER_X, GameRecord.PLAYER_O, GameRecord.DATE)
                        .filter(record.tags()::containsKey)
                        .map(key -> " · " + record.tags().get(key))
                        .collect(Collectors.joining());
    }

    private Optional<RuleSet> askRules() {
        RuleSet last = session.settings
                .get(RULES_OF_FILES, RuleSet::named)
                .orElse(model.document().rules());
        Optional<RuleSet> answer = dialogs.choose(
                session.text("open.rules"),
                Setup.RULES,
                Math.max(0, Setup.RULES.indexOf(last)),
                session.messages()::nameOf);
        answer.ifPresent(rules -> session.settings.set(RULES_OF_FILES, rules));
        return answer;
    }

    /** False if nothing was saved. */
    public boolean save() {
        return model.file().map(this::saveTo).orElseGet(this::saveAs);
    }

    public boolean saveAs() {
        List<FileNameExtensionFilter> kinds = Stream.of(Format.SGF, Format.TEXT, Format.PSQ)
                .filter(this::holdsTheBoard)
                .map(format ->
                        new FileNameExtensionFilter(session.text("files." + format), GameFiles.extensionOf(format)))
                .toList();
        return askForTarget(kinds).map(this::saveTo).orElse(false);
    }

    private boolean holdsTheBoard(Format format) {
        return GameRecord.of(model.game().goTo(0).withoutUndone()).problems(format).stream()
                .noneMatch(loss -> loss.kind() == Problem.Kind.CANNOT_HOLD);
    }

    private boolean saveTo(Path file) {
        GameRecord record = model.document().storable();
        Format format = GameFiles.formatOf(file).orElseThrow();
        try {
            List<Problem> losses = record.problems(format);
            if (losses.stream().anyMatch(loss -> loss.kind() == Problem.Kind.CANNOT_HOLD)) {
                dialogs.ask(dialogs.explained(session.text("save.failed", file.getFileName()), losses), "ok");
                return false;
            }
            int answer = losses.isEmpty()
                    ? 1
                    : dialogs.ask(
                            dialogs.explained(session.text("save.losses"), losses),
                            "save.other",
                            "save.anyway",
                            "cancel");
            if (answer == 1) {
                GameFiles.save(model, file);
            }
            return answer == 1 || (answer == 0 && saveAs());
        } catch (IOException | IllegalArgumentException e) {
            dialogs.complain(session.text("save.failed", file.getFileName()), e);
            return false;
        }
    }

    public void exportPicture() {
        askForTarget(List.of(
                        new FileNameExtensionFilter("PNG (.png)", "png"),
                        new FileNameExtensionFilter("SVG (.svg)", "svg")))
                .ifPresent(file -> {
                    try {
                        PictureFiles.write(new Clips(session).picture(), file, SafeFiles.Mode.REPLACE);
                    } catch (IOException e) {
                        dialogs.complain(session.text("save.failed", file.getFileName()), e);
                    }
                });
    }

    /** A name that ends as none of the kinds do gets the ending of the one that is chosen. */
    private Optional<Path> askForTarget(List<FileNameExtensionFilter> kinds) {
        JFileChooser chooser = chooser();
        chooser.setAcceptAllFileFilterUsed(false);
        kinds.forEach(chooser::addChoosableFileFilter);
        if (chooser.showSaveDialog(dialogs.parent()) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        session.settings.set(FOLDER, chooser.getCurrentDirectory());
        File typed = chooser.getSelectedFile();
        boolean known = kinds.stream()
                .anyMatch(kind -> typed.getName().toLowerCase(Locale.ROOT).endsWith("." + kind.getExtensions()[0]));
        String usual = (chooser.getFileFilter() instanceof FileNameExtensionFilter kind ? kind : kinds.get(0))
                .getExtensions()[0];
        File file = known ? typed : new File(typed + "." + usual);
        boolean kept =
                file.exists() && dialogs.ask(session.text("overwrite", file.getName()), "overwrite.now", "cancel") != 0;
        return kept ? Optional.empty() : Optional.of(file.toPath());
    }
}
