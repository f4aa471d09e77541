package io.github.caro4j.examples.desktop.storage;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.examples.desktop.model.GameModel;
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
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes the window's files. */
public final class GameFiles {
    public static final int MOST_GAMES = 20_000;

    private static final int PREVIEWED = 4;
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
     * What a file holds.
     *
     * @param records at least one, and one more than the most if there are more
     * @param damage why others were skipped
     */
    public record Games(Path file, List<GameRecord> records, List<Problem> damage) {
        /** Where a plain save may go: not over other games, nor over what was left out or can only be read. */
        public Optional<Path> home() {
            boolean whole = records.size() == 1
                    && damage.isEmpty()
                    && records.get(0).problems().isEmpty();
            return Optional.of(file).filter(path -> whole && formatOf(path).isPresent());
        }
    }

    /**
     * Throws if it holds no game that can be read, or if any of its text is in another charset. With null, the charset
     * is the file's own.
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
        // With no record and no damage, the library words the error for an empty input.
        return new Games(
                file,
                records.isEmpty() ? GameRecord.parse("") : records,
                damage.stream().map(RecordException::problem).toList());
    }

    /** The first names and comments of the file, in each common charset in which it can be read. */
    public static Map<Charset, String> previews(Path file) throws IOException {
        Map<Charset, String> previews = new LinkedHashMap<>();
        for (String name : CHARSETS) {
            List<String> texts = new ArrayList<>();
            try (InputStream in = Files.newInputStream(file)) {
                GameRecord.readEach(
                        in,
                        Charset.forName(name),
                        record -> {
                            textsOf(record).forEach(texts::add);
                            return texts.size() < PREVIEWED;
                        },
                        damage -> {
                            throw damage;
                        });
                previews.put(
                        Charset.forName(name),
                        texts.stream()
                                .limit(PREVIEWED)
                                .map(text -> text.substring(0, Math.min(text.length(), 40))
                                        .replaceAll("\\p{Cc}", " "))
                                .collect(Collectors.joining(" · ")));
            } catch (RecordException misfit) {
                // The file is not in this charset, so it is not offered.
            }
        }
        return previews;
    }

    /** Text in plain ASCII looks the same in every charset. */
    private static Stream<String> textsOf(GameRecord record) {
        Stream<String> comments = record.tree().mainLine().stream()
                .flatMap(node -> Stream.concat(Stream.of(node), node.children().stream()))
                .map(GameNode::comment);
        return Stream.concat(record.tags().values().stream(), comments)
                .filter(text -> text.chars().anyMatch(c -> c > 0x7F))
                .distinct()
                .limit(PREVIEWED);
    }

    /** In the format that the file's name ends in. */
    public static void save(GameModel model, Path file) throws IOException {
        String text =
                model.document().storable().format(formatOf(file).orElseThrow()).stripTrailing() + "\n";
        SafeFiles.replace(file, out -> out.write(text));
        model.savedAs(file);
    }

    /** Adds the game to those that were played before. False if it could not be kept there. */
    public static boolean keepPlayed(GameModel model, Path file) {
        try {
            String text = model.document().storable().format(Format.SGF);
            SafeFiles.makePrivateFolder(requireNonNull(file.getParent()));
            if (Files.notExists(file)) {
                SafeFiles.replacePrivately(file, out -> {});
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
        return Arrays.stream(Format.values())
                .filter(format -> name.endsWith("." + extensionOf(format)))
                .findAny();
    }
}
