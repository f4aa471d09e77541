package io.github.caro4j.examples.cli;

import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.Language;
import io.github.caro4j.examples.cli.options.RecordBatch;
import io.github.caro4j.examples.cli.options.RecordFiles;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.picture.Picture;
import io.github.caro4j.text.Phrases;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "replay", description = "Judge recorded games: the final board for one, a line each for many.")
final class ReplayCommand extends Subcommand {
    private static final Phrases PHRASES = Language.EN.phrases();
    private static final String REFUSED = "refused";
    private static final String NOT_JUDGED = "not judged";

    /**
     * The result of replaying a record.
     *
     * @param kind the heading under which the game is counted, such as "won by X"
     * @param game the game, or null if a move was refused or the rules are missing
     */
    private record Verdict(
            String kind, String text, @Nullable Game game) {}

    @Mixin
    private final RecordBatch batch = new RecordBatch();

    private final Map<String, Long> tally = new LinkedHashMap<>();
    private long games;

    /** The first game is not printed until it is known whether more follow, because a single game gets a board. */
    private Map.@Nullable Entry<String, GameRecord> first;

    @Override
    void run(Console console) {
        List.of("won by X", "won by O", "drawn", "unfinished", REFUSED).forEach(kind -> tally.put(kind, 0L));
        batch.read(console, (name, record) -> {
            if (++games == 1) {
                first = Map.entry(name, record);
            } else {
                listFirst(console);
                list(name, record, console);
                console.progress(games + " games replayed");
            }
            return !console.out.checkError();
        });
        if (first != null && console.errorCount() == 0) {
            show(first.getKey(), first.getValue(), console);
        } else if (games > 0) {
            listFirst(console);
            String counts = tally.entrySet().stream()
                    .map(count -> count.getValue() + " " + count.getKey())
                    .collect(Collectors.joining(", "));
            console.print(games + (games == 1 ? " game: " : " games: ") + counts + "; " + console.errorCount()
                    + " unreadable");
            if (tally.getOrDefault(REFUSED, 0L) > 0 || tally.containsKey(NOT_JUDGED)) {
                console.error("some games were refused or not judged");
            }
        }
    }

    private void listFirst(Console console) {
        if (first != null) {
            list(first.getKey(), first.getValue(), console);
            first = null;
        }
    }

    /** Prints a game as one line. */
    private void list(String name, GameRecord record, Console console) {
        console.warnings.add(name, record.problems());
        String players = String.join(", ", players(record));
        console.print(
                name + ": " + (players.isEmpty() ? "" : players + "; ") + summary(record, judge(record), console));
    }

    /** Prints a game with its final board. */
    private void show(String name, GameRecord record, Console console) {
        Verdict verdict = judge(record);
        record.problems().forEach(problem -> console.warn(problem.toString()));
        players(record).forEach(console::print);
        if (verdict.game() == null) {
            console.error(name + ": " + verdict.text());
        } else {
            console.printBoard(RecordFiles.oriented(Picture.of(verdict.game().board()), record));
        }
        console.print(summary(record, verdict, console));
    }

    private static List<String> players(GameRecord record) {
        return Stream.of(Side.values())
                .filter(side -> !Annotations.player(record, side).isBlank())
                .map(side -> side + ": " + Annotations.player(record, side))
                .toList();
    }

    private String summary(GameRecord record, Verdict verdict, Console console) {
        int moves = record.moves().size();
        return batch.rules.describe(record, console) + ", " + record.width() + "x" + record.height() + ", " + moves
                + (moves == 1 ? " move: " : " moves: ") + verdict.text();
    }

    private Verdict judge(GameRecord record) {
        Verdict verdict;
        try {
            Game game = batch.rules.find(record).map(record::replay).orElseGet(record::replay);
            Optional<String> kind = game.outcome().map(ReplayCommand::kindOf);
            // The record's own result is shown only if it differs from the result on the board.
            boolean disputed = record.result().isPresent()
                    && !record.result().map(ReplayCommand::kindOf).equals(kind);
            String text = game.outcome().map(PHRASES::of).orElse("unfinished");
            int unchecked = record.plies().size() - game.ply();
            text += unchecked > 0 ? " (not checked: " + unchecked + " played before the last set-up)" : "";
            verdict = new Verdict(kind.orElse("unfinished"), disputed ? text + claim(record) : text, game);
        } catch (IllegalStateException needsRules) {
            verdict = new Verdict(NOT_JUDGED, NOT_JUDGED + ": " + needsRules.getMessage() + "; give --rules", null);
        } catch (IllegalArgumentException e) {
            verdict = new Verdict(REFUSED, REFUSED + " " + refusal(record, e) + claim(record), null);
        }
        tally.merge(verdict.kind(), 1L, Long::sum);
        return verdict;
    }

    private String refusal(GameRecord record, IllegalArgumentException failure) {
        if (failure instanceof IllegalMoveException move) {
            // A record with no rules is replayed only if all the presets agree, so any of them gives the move's number.
            int legal = record.replayLegal(batch.rules.find(record).orElse(RuleSet.FREESTYLE))
                    .ply();
            return "move " + (legal + 1) + ", " + move.cell() + ": " + PHRASES.of(move.refusal());
        }
        return String.valueOf(failure.getMessage());
    }

    private static String kindOf(Outcome outcome) {
        String noWinner = outcome.reason() == Outcome.Reason.ABORTED ? "aborted" : "drawn";
        return outcome.winner().map(side -> "won by " + side).orElse(noWinner);
    }

    private static String claim(GameRecord record) {
        return record.result()
                .map(result -> " (the record says: " + kindOf(result) + ")")
                .orElse("");
    }
}
