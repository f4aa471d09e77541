package io.github.caro4j.examples.cli;

import io.github.caro4j.Game;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Judge recorded games: the final board for one, a line each for many.")
final class ReplayCommand implements Callable<Integer> {
    private static final Pattern RECORD_FILE = Pattern.compile("(?i).*\\.(psq|sgf|txt|caro)");

    private record Entry(String source, GameRecord record) {}

    /** How a record played out; {@code game} is null if a move was refused. */
    private record Verdict(
            String kind, String text, @Nullable Game game) {}

    @Mixin
    private final RulesOption rules = new RulesOption();

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description =
                    "Records in text, PSQ or SGF; a folder for its .psq, .sgf, .txt and .caro files; - for standard input.")
    private List<Path> inputs;

    private final Console console;
    private final Map<String, Long> tally = new LinkedHashMap<>();
    private long games;
    private long unreadable;

    /** Held back until it is known whether it is the only game. */
    private @Nullable Entry first;

    ReplayCommand(Console console) {
        this.console = console;
        List.of("won by X", "won by O", "drawn", "unfinished", "refused").forEach(kind -> tally.put(kind, 0L));
    }

    @Override
    public Integer call() {
        inputs.forEach(input -> filesOf(input).forEach(this::replayFile));
        if (first != null && games == 1 && unreadable == 0) {
            show(first);
        } else if (games > 0) {
            listFirst();
            console.print(games + (games == 1 ? " game: " : " games: ")
                    + tally.entrySet().stream()
                            .map(count -> count.getValue() + " " + count.getKey())
                            .collect(Collectors.joining(", "))
                    + "; " + unreadable + " unreadable");
        }
        return unreadable > 0 || tally.getOrDefault("refused", 0L) > 0 ? Caro.FAILED : 0;
    }

    private List<Path> filesOf(Path input) {
        if (!Files.isDirectory(input)) {
            return List.of(input);
        }
        try (Stream<Path> tree = Files.walk(input, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files = tree.filter(
                            file -> RECORD_FILE.matcher(file.toString()).matches() && Files.isRegularFile(file))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                fail(input + ": the folder holds no .psq, .sgf, .txt or .caro file");
            }
            return files;
        } catch (IOException | UncheckedIOException e) {
            fail(SafeFiles.describe(e));
            return List.of();
        }
    }

    private void replayFile(Path file) {
        long before = games + unreadable;
        try (InputStream in = console.open(file)) {
            GameRecord.stream(in, damage -> fail(file + ": " + damage.getMessage()))
                    .takeWhile(record -> !console.out.checkError())
                    .forEach(record -> {
                        long number = games + unreadable - before + 1;
                        add(new Entry(file + (number > 1 ? " #" + number : ""), record));
                    });
            if (games + unreadable == before && !console.out.checkError()) {
                fail(file + ": there is no game record: the input is empty");
            }
        } catch (IOException | UncheckedIOException e) {
            fail(SafeFiles.describe(e));
        }
    }

    private void fail(String message) {
        unreadable++;
        console.error(message);
    }

    private void add(Entry entry) {
        if (++games == 1) {
            first = entry;
        } else {
            listFirst();
            list(entry);
            console.progress(games + " games replayed");
        }
    }

    private void listFirst() {
        if (first != null) {
            list(first);
            first = null;
        }
    }

    private void list(Entry entry) {
        console.print(Console.printable(entry.source() + ": " + summary(entry.record()) + ": "
                + judge(entry.record()).text()));
    }

    private void show(Entry entry) {
        GameRecord record = entry.record();
        Verdict verdict = judge(record);
        record.warnings().forEach(warning -> console.error("warning: " + warning));
        Map.of("X", GameRecord.PLAYER_X, "O", GameRecord.PLAYER_O).entrySet().stream()
                .filter(player ->
                        !record.tags().getOrDefault(player.getValue(), "").isBlank())
                .map(player -> player.getKey() + ": " + record.tags().get(player.getValue()))
                .sorted(Comparator.reverseOrder())
                .forEach(line -> console.print(Console.printable(line)));
        if (verdict.game() != null) {
            console.print(Drawing.of(verdict.game().board()));
        }
        console.print(summary(record) + ": " + verdict.text());
        if (verdict.game() == null) {
            console.error(entry.source() + ": " + verdict.text());
        }
    }

    private String summary(GameRecord record) {
        int moves = record.moves().size();
        return rules.describe(record) + ", " + record.width() + "x" + record.height() + ", " + moves
                + (moves == 1 ? " move" : " moves");
    }

    private Verdict judge(GameRecord record) {
        Verdict verdict;
        try {
            Game game = record.replay(rules.of(record));
            verdict = game.outcome()
                    .map(end -> new Verdict(
                            end.winner().map(side -> "won by " + side).orElse("drawn"),
                            end + claimOf(record, game),
                            game))
                    .orElseGet(() -> new Verdict("unfinished", "unfinished" + claimOf(record, game), game));
        } catch (IllegalArgumentException e) {
            verdict = new Verdict("refused", "refused " + e.getMessage(), null);
        }
        tally.merge(verdict.kind(), 1L, Long::sum);
        return verdict;
    }

    /** The record's result, where the game does not bear it out. */
    private static String claimOf(GameRecord record, Game game) {
        return record.result()
                .filter(result -> game.outcome()
                        .filter(end -> end.winner().equals(result.winner()))
                        .isEmpty())
                .map(result -> " on the board; the record says "
                        + result.winner().map(side -> side + " won").orElse("draw"))
                .orElse("");
    }
}
