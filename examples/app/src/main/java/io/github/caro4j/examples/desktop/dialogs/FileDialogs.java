package io.github.caro4j.examples.desktop.dialogs;

import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.examples.desktop.model.Clips;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.OpenedRecord;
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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;

/** Opens, pastes and saves games, and asks the questions that keep unsaved work from being lost. */
public record FileDialogs(Session session, Dialogs dialogs) {
    private static final String FOLDER = "folder";
    private static final String RULES_OF_FILES = "rulesOfFiles";

    private GameModel model() {
        return session.model;
    }

    /**
     * Asks about a position that is being set up, and then about the game. Returns false if the player keeps either.
     */
    public boolean mayDiscard() {
        boolean edited = session.editor.isOpen() && !session.board().equals(model().board());
        return (!edited || dialogs.confirm(session.text("edit.unfinished"), "save.not")) && mayDiscardGame();
    }

    /** Offers to save an unsaved game. Returns false if the player wants to keep it open. */
    public boolean mayDiscardGame() {
        int answer = model().isUnsaved() ? dialogs.ask(session.text("unsaved"), "save.now", "save.not", "cancel") : 1;
        return answer == 1 || (answer == 0 && save());
    }

    /** The finished game is added to the earlier games, so that the player is not asked to save after every game. */
    public void playAgain(Setup setup) {
        boolean hasNoFile = model().isUnsaved() && model().file().isEmpty();
        if ((hasNoFile && GameFiles.keepPlayed(model(), session.settings.playedGames())) || mayDiscard()) {
            session.newGame(setup);
        }
    }

    public void open() {
        askForSource().ifPresent(this::open);
    }

    /** The question about unsaved work comes first, because the player may save that work to this very file. */
    public void open(Path file) {
        if (mayDiscard()) {
            read(file).ifPresent(this::open);
        }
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
        List<GameRecord> records =
                askForSource().flatMap(this::read).map(GameFiles.Games::records).orElse(List.of());
        boolean named = records.stream().allMatch(record -> record.rules().isPresent());
        Optional<RuleSet> rules = named ? records.stream().findFirst().flatMap(GameRecord::rules) : askForRules();
        rules.ifPresent(usual -> session.quiz.solveAll(records, usual));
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
                Function<Charset, String> row = charset -> charset + ":  " + previews.get(charset);
                var chosen = dialogs.choose(session.text("open.charset"), List.copyOf(previews.keySet()), 0, row);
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
        boolean pasted = games.file() == null;
        if (rules.isEmpty() || (pasted && !mayDiscard())) {
            return;
        }
        OpenedRecord opened = OpenedRecord.of(chosen.get(), rules.get());
        opened.openIn(session, games.saveTarget().orElse(null), pasted);
        List<Problem> warnings = new ArrayList<>(model().record().problems());
        warnings.addAll(games.damage());
        Optional<String> refusal = new Commentary(session).refusal();
        String illegal = refusal.isEmpty()
                ? ""
                : session.text("open.illegal", model().game().ply() + 1, refusal.get());
        String heading = (illegal + "\n" + (warnings.isEmpty() ? "" : session.text("open.warnings"))).strip();
        if (!heading.isEmpty()) {
            dialogs.report(heading, warnings, "ok");
        }
    }

    private String summary(GameRecord record) {
        Stream<String> tags = Stream.of(GameRecord.PLAYER_X, GameRecord.PLAYER_O, GameRecord.DATE)
                .map(record.tags()::get);
        String length = session.text("open.moves", record.moves().size());
        return Stream.concat(Stream.of(length), tags).filter(Objects::nonNull).collect(Collectors.joining(" · "));
    }

    private Optional<RuleSet> askForRules() {
        List<RuleSet> presets = RuleSet.presets();
        Optional<RuleSet> last = session.settings.get(RULES_OF_FILES, RuleSet::named);
        int selected = Math.max(0, presets.indexOf(last.orElse(model().board().rules())));
        var answer = dialogs.choose(session.text("open.rules"), presets, selected, session.messages()::nameOf);
        answer.ifPresent(rules -> session.settings.set(RULES_OF_FILES, rules));
        return answer;
    }

    /** Returns false if nothing was saved. */
    public boolean save() {
        return model().file().map(this::saveTo).orElseGet(this::saveAs);
    }

    /** Offers only the formats that can hold the board. Returns false if nothing was saved. */
    public boolean saveAs() {
        GameRecord start = GameRecord.of(Game.from(model().game().history().start()));
        Stream<Format> formats =
                Stream.of(Format.SGF, Format.TEXT, Format.PSQ).filter(format -> fits(start.problems(format)));
        return askForTarget(formats.map(GameFiles::extensionOf).toList())
                .map(this::saveTo)
                .orElse(false);
    }

    private static boolean fits(List<Problem> losses) {
        return losses.stream().noneMatch(loss -> loss.kind() == Problem.Kind.CANNOT_HOLD);
    }

    private boolean saveTo(Path file) {
        String failed = session.text("save.failed", file.getFileName());
        List<Problem> losses =
                model().storable().problems(GameFiles.formatOf(file).orElseThrow());
        if (!fits(losses)) {
            dialogs.report(failed, losses, "ok");
            return false;
        }
        String warning = session.text("save.losses");
        int answer = losses.isEmpty() ? 1 : dialogs.report(warning, losses, "save.other", "save.anyway", "cancel");
        if (answer != 1) {
            return answer == 0 && saveAs();
        }
        try {
            GameFiles.save(session, file);
            return true;
        } catch (IOException | IllegalArgumentException e) {
            dialogs.complain(failed, e);
            return false;
        }
    }

    public void exportPicture() {
        askForTarget(List.of("png", "svg")).ifPresent(file -> {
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
    private Optional<Path> askForTarget(List<String> extensions) {
        JFileChooser chooser = new JFileChooser();
        chooser.setDialogType(JFileChooser.SAVE_DIALOG);
        chooser.setAcceptAllFileFilterUsed(false);
        extensions.forEach(some ->
                chooser.addChoosableFileFilter(new FileNameExtensionFilter(session.text("files." + some), some)));
        Optional<File> typed = show(chooser);
        String selected = chooser.getFileFilter() instanceof FileNameExtensionFilter kind
                ? kind.getExtensions()[0]
                : extensions.get(0);
        String complete = "(?is).*\\.(" + String.join("|", extensions) + ")";
        return typed.map(file -> file.getName().matches(complete) ? file : new File(file + "." + selected))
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
