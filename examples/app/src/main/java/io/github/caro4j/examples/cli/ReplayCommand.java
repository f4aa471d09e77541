package io.github.caro4j.examples.cli;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.RecordFiles;
import io.github.caro4j.examples.cli.options.RulesOption;
import io.github.caro4j.examples.cli.options.Warnings;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.picture.Picture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Judge recorded games: the final board for one, a line each for many.")
final class ReplayCommand implements Callable<Integer> {
    private static final String NOT_JUDGED = "not judged";

    private record Entry(String source, GameRecord record) {}

    /** How a record played out; {@code game} is null if a move was refused or the rules are missing. */
    private record Verdict(
            String kind, String text, @Nullable Game game) {}

    @Mixin
    private final RulesOption rules = new RulesOption();

    @Mixin
    private final RecordFiles files = new RecordFiles();

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description =
                    "Records in " + RecordFiles.FORMATS + "; a folder for such files in it; - for standard input.")
    private List<Path> inputs;

    private final Console console;
    private final Warnings warnings;
    private final Map<String, Long> tally = new LinkedHashMap<>();
    private long games;
    private long unreadable;

    /** Held back until it is known whether it is the only game. */
    private @Nullable Entry first;

    ReplayCommand(Console console) {
        this.console = console;
        warnings = new Warnings(console);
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
        warnings.close();
        return unreadable > 0 || tally.getOrDefault("refused", 0L) > 0 || tally.containsKey(NOT_JUDGED)
                ? Caro.FAILED
                : 0;
    }

    private List<Path> filesOf(Path input) {
        try {
            return RecordFiles.in(input);
        } catch (IOException | UncheckedIOException e) {
            fail(SafeFiles.describe(e));
            return List.of();
        }
    }

    private void replayFile(Path file) {
        long before = games + unreadable;
        try {
            files.each(
                    console,
                    file,
                    record -> {
                        long number = games + unreadable - before + 1;
                        add(new Entry(file + (number > 1 ? " #" + number : ""), record));
                        return !console.out.checkError();
                    },
                    damage -> fail(file + ": " + damage.getMessage()));
            if (games + unreadable == before && !console.out.checkError()) {
                fail(file + ": there is no game record: the input is empty");
            }
        } catch (IOException e) {
            fail((e instanceof FileSystemException ? "" : file + ": ") + SafeFiles.describe(e));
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
        warnings.add(entry.source(), entry.record().problems());
        List<String> players = players(entry.record());
        console.print(
                Console.printable(entry.source() + ": " + (players.isEmpty() ? "" : String.join(", ", players) + "; ")
                        + summary(entry.record()) + ": " + judge(entry.record()).text()));
    }

    private static List<String> players(GameRecord record) {
        return Stream.of(Side.values())
                .map(side -> side + ": "
                        + record.tags().getOrDefault(side == Side.X ? GameRecord.PLAYER_X : GameRecord.PLAYER_O, ""))
                .filter(player -> !player.substring(2).isBlank())
                .toList();
    }

    private void show(Entry entry) {
        GameRecord record = entry.record();
        Verdict verdict = judge(record);
        record.warnings().forEach(console::warn);
        players(record).forEach(player -> console.print(Console.printable(player)));
        if (verdict.game() != null) {
            console.print(RecordFiles.oriented(Picture.of(verdict.game().board()), record)
                    .toText());
        }
        console.print(Console.printable(summary(record) + ": " + verdict.text()));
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
            Game game = rules.find(record).map(record::replay).orElseGet(record::replay);
            verdict = game.outcome()
                    .map(end -> new Verdict(
                            end.winner().map(side -> "won by " + side).orElse("drawn"),
                            end + claimOf(record, game),
                            game))
                    .orElseGet(() -> new Verdict("unfinished", "unfinished" + claimOf(record, game), game));
        } catch (IllegalStateException needsRules) {
            verdict = new Verdict(NOT_JUDGED, NOT_JUDGED + ": " + needsRules.getMessage() + "; give --rules", null);
        } catch (IllegalArgumentException e) {
            verdict = new Verdict(
                    "refused",
                    "refused " + e.getMessage()
                            + record.result()
                                    .map(result -> "; " + claim(result))
                                    .orElse(""),
                    null);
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
                .map(result -> " on the board; " + claim(result))
                .orElse("");
    }

    private static String claim(Outcome result) {
        return "the record says " + result.winner().map(side -> side + " won").orElse("draw");
    }
}
