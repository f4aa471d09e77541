package io.github.caro4j.examples.desktop.storage;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.format.Problem;
import io.github.caro4j.format.RecordException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes the window's files. */
public final class GameFiles {
    public static final int MOST_GAMES = 20_000;

    private static final int PREVIEWED = 4;

    /** The charsets that are offered for a file that is not in UTF-8. */
    private static final List<String> CHARSETS = List.of(
            "GB18030",
            "windows-1252",
            "windows-1258",
            "windows-1251",
            "windows-1250",
            "Big5",
            "Shift_JIS",
            "EUC-KR",
            "UTF-16LE",
            "UTF-16BE",
            "UTF-8");

    private GameFiles() {}

    /**
     * The games of a file or of a pasted text.
     *
     * @param file null for a pasted text
     * @param records at least one record; a list longer than {@link #MOST_GAMES} means that the file has more
     * @param damage the reasons why other records were skipped
     */
    public record Games(@Nullable Path file, List<GameRecord> records, List<Problem> damage) {
        /**
         * Returns the file if Save may write to it without asking. It may not if that would destroy other games or
         * anything that the reader left out, or if the library cannot write the file's format.
         */
        public Optional<Path> saveTarget() {
            boolean whole = records.size() == 1
                    && damage.isEmpty()
                    && records.get(0).problems().isEmpty();
            return Optional.ofNullable(file)
                    .filter(path -> whole && formatOf(path).isPresent());
        }
    }

    /**
     * Reads the games of a file, and skips the damaged ones.
     *
     * @param charset null for the charset that the file declares, or else UTF-8
     * @throws RecordException if no game can be read, or if no charset is given and a text does not fit the file's own
     */
    public static Games read(Path file, @Nullable Charset charset) throws IOException {
        List<GameRecord> records = new ArrayList<>();
        List<RecordException> damage = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file)) {
            GameRecord.readEach(in, charset, record -> records.add(record) && records.size() <= MOST_GAMES, skipped -> {
                if (skipped.problem().kind() == Problem.Kind.CHARSET) {
                    throw skipped;
                } else if (damage.size() < MOST_GAMES) {
                    damage.add(skipped);
                }
            });
        }
        if (records.isEmpty() && !damage.isEmpty()) {
            throw damage.get(0);
        }
        List<Problem> skipped = damage.stream().map(RecordException::problem).toList();
        // An empty file has no record and no damage. Parsing an empty text throws the library's own error for that.
        return new Games(file, records.isEmpty() ? GameRecord.parse("") : records, skipped);
    }

    /** Returns the file's first names and comments as they read in each common charset that its bytes fit. */
    public static Map<Charset, String> previews(Path file) throws IOException {
        Map<Charset, String> previews = new LinkedHashMap<>();
        for (String name : CHARSETS) {
            List<String> texts = new ArrayList<>();
            try (InputStream in = Files.newInputStream(file)) {
                Predicate<GameRecord> collect = record -> {
                    textsOf(record).limit((long) PREVIEWED - texts.size()).forEach(texts::add);
                    return texts.size() < PREVIEWED;
                };
                GameRecord.readEach(in, Charset.forName(name), collect, damage -> {
                    throw damage;
                });
                previews.put(Charset.forName(name), String.join(" · ", texts));
            } catch (RecordException unreadable) {
                // The file is not in this charset, so the charset is not offered.
            }
        }
        // The reader replaces bytes that do not fit. A charset with such bytes is offered only if none fits better.
        Predicate<String> misfit = preview -> preview.contains("\uFFFD");
        if (!previews.values().stream().allMatch(misfit)) {
            previews.values().removeIf(misfit);
        }
        return previews;
    }

    /** Returns the start of each text that is not plain ASCII. Only those texts differ from one charset to another. */
    private static Stream<String> textsOf(GameRecord record) {
        Stream<String> comments = record.tree().mainLine().stream()
                .flatMap(node -> Stream.concat(Stream.of(node), node.children().stream()))
                .map(GameNode::comment);
        return Stream.concat(record.tags().values().stream(), comments)
                .filter(text -> text.chars().anyMatch(c -> c > 0x7F))
                .distinct()
                .map(text -> text.substring(0, Math.min(text.length(), 40)).replaceAll("\\p{Cc}", " "));
    }

    /** Saves the document with the present times of its clocks, in the format that the file's extension names. */
    public static void save(Session session, Path file) throws IOException {
        session.clocks.storeTimes();
        String text =
                session.model.storable().format(formatOf(file).orElseThrow()).stripTrailing() + "\n";
        SafeFiles.writeText(file, SafeFiles.Mode.REPLACE, out -> out.write(text));
        session.model.savedAs(file);
    }

    /** Appends the game to the file of earlier games. Returns false if that failed. */
    public static boolean keepPlayed(GameModel model, Path file) {
        try {
            String text = model.storable().format(Format.SGF);
            SafeFiles.makePrivateFolder(requireNonNull(file.getParent()));
            if (Files.notExists(file)) {
                SafeFiles.writeText(file, SafeFiles.Mode.PRIVATE, out -> {});
            }
            SafeFiles.append(file, text);
            return true;
        } catch (IOException | IllegalArgumentException notKept) {
            return false;
        }
    }

    public static String extensionOf(Format format) {
        return format == Format.TEXT ? "txt" : format.name().toLowerCase(Locale.ROOT);
    }

    public static Optional<Format> formatOf(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Stream.of(Format.values())
                .filter(some -> name.endsWith("." + extensionOf(some)))
                .findAny();
    }
}
