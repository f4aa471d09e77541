package io.github.caro4j.examples.desktop.dialogs;

import io.github.caro4j.Game;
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
import java.awt.Component;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;

/** Opens, pastes and saves games, and asks the questions that keep unsaved work from being lost. */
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

    /**
     * Asks about a position that is being set up, and then about the game. Returns false if the player keeps either.
     */
    public boolean mayDiscard() {
        boolean edited =
                session.editor.isOpen() && !session.board().equals(model.game().board());
        return (!edited || dialogs.confirm(session.text("edit.unfinished"), "save.not")) && mayDiscardGame();
    }

    /** Offers to save an unsaved game. Returns false if the player wants to keep it open. */
    public boolean mayDiscardGame() {
        int answer = model.isUnsaved() ? dialogs.ask(session.text("unsaved"), "save.now", "save.not", "cancel") : 1;
        return answer == 1 || (answer == 0 && save());
    }

    /** The finished game is added to the earlier games, so that the player is not asked to save after every game. */
    public void playAgain(Setup setup) {
        boolean hasNoFile = model.isUnsaved() && model.file().isEmpty();
        if ((hasNoFile && GameFiles.keepPlayed(model, session.settings.playedGames())) || mayDiscard()) {
            session.newGame(setup);
        }
    }

    public void open() {
        askForSource().ifPresent(this::open);
    }

    public void open(Path file) {
        read(file).ifPresent(this::open);
    }

    public void paste() {
        try {
            Object text = Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
            open(new GameFiles.Games(null, GameRecord.parse(text.toString()), List.of()));
        } catch (UnsupportedFlavorException | IOException | IllegalStateException noText) {
            dialogs.ask(session.text("paste.empty"), "ok");
        } catch (IllegalArgumentException e) {
            dialogs.complain(session.text("paste.failed"), e);
        }
    }

    /** The player is asked for the rules at most once, and the answer serves all records that name none. */
    public void solvePuzzles() {
        askForSource().flatMap(this::read).map(GameFiles.Games::records).ifPresent(records -> {
            boolean named = records.stream().allMatch(record -> record.rules().isPresent());
            (named ? records.get(0).rules() : askForRules())
                    .ifPresent(rules -> session.quiz.solveAll(records.stream()
                            .map(record -> new Document(
                                    record.asInSource(), record.rules().orElse(rules)))
                            .toList()));
        });
    }

    /** Returns empty if reading failed, which is reported here, or if the player cancelled. */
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
                Optional<Charset> chosen = dialogs.choose(
                        session.text("open.charset"),
                        List.copyOf(previews.keySet()),
                        0,
                        charset -> charset + ":  " + previews.get(charset));
                return chosen.isEmpty() ? Optional.empty() : Optional.of(GameFiles.read(file, chosen.get()));
            }
        } catch (IOException | IllegalArgumentException e) {
            dialogs.complain(session.text("open.failed", file.getFileName()), e);
            return Optional.empty();
        }
    }

    private void open(GameFiles.Games games) {
        List<GameRecord> records = games.records();
        String question =
                session.text(records.size() > GameFiles.MOST_GAMES ? "open.first" : "open.which", records.size());
        Optional<GameRecord> chosen =
                records.size() == 1 ? Optional.of(records.get(0)) : dialogs.choose(question, records, 0, this::summary);
        Optional<RuleSet> rules = chosen.flatMap(record -> record.rules().or(this::askForRules));
        boolean wasUnsaved = model.isUnsaved();
        if (rules.isEmpty() || !mayDiscard()) {
            return;
        }
        session.editor.close();
        if (wasUnsaved && !model.isUnsaved() && games.areFrom(model.file().orElseThrow())) {
            // The player has just saved over the file that was read, so the window already shows that file's game.
            return;
        }
        session.open(
                Document.opened(chosen.get(), rules.get()), games.saveTarget().orElse(null), games.file() == null);
        List<Problem> warnings = new ArrayList<>(model.document().record().problems());
        warnings.addAll(games.damage());
        String illegal = new Commentary(session)
                .refusal()
                .map(why -> session.text("open.illegal", model.game().ply() + 1, why))
                .orElse("");
        String heading = (illegal + "\n" + (warnings.isEmpty() ? "" : session.text("open.warnings"))).strip();
        if (!heading.isEmpty()) {
            dialogs.ask(dialogs.report(heading, warnings), "ok");
        }
    }

    private String summary(GameRecord record) {
        return Stream.of(GameRecord.PLAYER_X, GameRecord.PLAYER_O, GameRecord.DATE)
                .filter(record.tags()::containsKey)
                .map(key -> " · " + record.tags().get(key))
                .collect(Collectors.joining(
                        "", session.text("open.moves", record.moves().size()), ""));
    }

    private Optional<RuleSet> askForRules() {
        RuleSet last = session.settings
                .get(RULES_OF_FILES, RuleSet::named)
                .orElse(model.document().rules());
        int selected = Math.max(0, RuleSet.presets().indexOf(last));
        Optional<RuleSet> answer =
                dialogs.choose(session.text("open.rules"), RuleSet.presets(), selected, session.messages()::nameOf);
        answer.ifPresent(rules -> session.settings.set(RULES_OF_FILES, rules));
        return answer;
    }

    /** Returns false if nothing was saved. */
    public boolean save() {
        return model.file().map(this::saveTo).orElseGet(this::saveAs);
    }

    /** Offers only the formats that can hold the board. Returns false if nothing was saved. */
    public boolean saveAs() {
        GameRecord start = GameRecord.of(Game.from(model.game().history().start()));
        List<FileNameExtensionFilter> kinds = Stream.of(Format.SGF, Format.TEXT, Format.PSQ)
                .filter(format ->
                        start.problems(format).stream().noneMatch(loss -> loss.kind() == Problem.Kind.CANNOT_HOLD))
                .map(format ->
                        new FileNameExtensionFilter(session.text("files." + format), GameFiles.extensionOf(format)))
                .toList();
        return askForTarget(kinds).map(this::saveTo).orElse(false);
    }

    private boolean saveTo(Path file) {
        String failed = session.text("save.failed", file.getFileName());
        List<Problem> losses =
                model.document().storable().problems(GameFiles.formatOf(file).orElseThrow());
        if (losses.stream().anyMatch(loss -> loss.kind() == Problem.Kind.CANNOT_HOLD)) {
            dialogs.ask(dialogs.report(failed, losses), "ok");
            return false;
        }
        Component warning = dialogs.report(session.text("save.losses"), losses);
        int answer = losses.isEmpty() ? 1 : dialogs.ask(warning, "save.other", "save.anyway", "cancel");
        if (answer != 1) {
            return answer == 0 && saveAs();
        }
        try {
            GameFiles.save(model, file);
            return true;
        } catch (IOException | IllegalArgumentException e) {
            dialogs.complain(failed, e);
            return false;
        }
    }

    public void exportPicture() {
        FileNameExtensionFilter png = new FileNameExtensionFilter("PNG (.png)", "png");
        askForTarget(List.of(png, new FileNameExtensionFilter("SVG (.svg)", "svg")))
                .ifPresent(file -> {
                    try {
                        PictureFiles.write(new Clips(session).picture(), file, SafeFiles.Mode.REPLACE);
                    } catch (IOException e) {
                        dialogs.complain(session.text("save.failed", file.getFileName()), e);
                    }
                });
    }

    private Optional<Path> askForSource() {
        JFileChooser chooser = new JFileChooser();
        chooser.setFileFilter(new FileNameExtensionFilter(
                session.text("files.all"), "txt", "caro", "psq", "sgf", "pgn", "lib", "rec", "sav", "pos", "rif"));
        return show(chooser).map(File::toPath);
    }

    /** If the typed name has none of the offered extensions, it gets the extension of the selected kind. */
    private Optional<Path> askForTarget(List<FileNameExtensionFilter> kinds) {
        JFileChooser chooser = new JFileChooser();
        chooser.setDialogType(JFileChooser.SAVE_DIALOG);
        chooser.setAcceptAllFileFilterUsed(false);
        kinds.forEach(chooser::addChoosableFileFilter);
        return show(chooser)
                .map(typed -> {
                    FileNameExtensionFilter kind = chooser.getFileFilter() instanceof FileNameExtensionFilter selected
                            ? selected
                            : kinds.get(0);
                    return kinds.stream().anyMatch(some -> some.accept(typed))
                            ? typed
                            : new File(typed + "." + kind.getExtensions()[0]);
                })
                .filter(file ->
                        !file.exists() || dialogs.confirm(session.text("overwrite", file.getName()), "overwrite.now"))
                .map(File::toPath);
    }

    /** Shows the chooser in the folder that the player used last. */
    private Optional<File> show(JFileChooser chooser) {
        session.settings.get(FOLDER, File::new).ifPresent(chooser::setCurrentDirectory);
        if (chooser.showDialog(dialogs.parent(), null) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        session.settings.set(FOLDER, chooser.getCurrentDirectory());
        return Optional.of(chooser.getSelectedFile());
    }
}
