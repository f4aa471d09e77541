package io.github.caro4j.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Games read from memory and replayed per second. The baseline replays the same games with nothing to read. */
@OperationsPerInvocation(RecordsBenchmark.RECORDS)
public class RecordsBenchmark extends Defaults {
    static final int RECORDS = 1000;

    @Param("")
    public String games = "";

    private List<int[]> moves;
    private final Map<Format, byte[]> files = new EnumMap<>(Format.class);
    private int wins;

    @Setup
    public void write() throws IOException {
        List<int[]> source = Games.load(games, 15);
        moves = IntStream.range(0, RECORDS)
                .mapToObj(i -> source.get(i % source.size()))
                .toList();
        for (Format format : Format.values()) {
            String file =
                    replayed().map(game -> GameRecord.of(game).format(format)).collect(Collectors.joining("\n"));
            files.put(format, file.getBytes(UTF_8));
        }
        wins = countWins(replayed());
    }

    @Benchmark
    public int replayOnly() {
        return Games.checked(countWins(replayed()), wins);
    }

    @Benchmark
    public int text() {
        return read(Format.TEXT);
    }

    @Benchmark
    public int psq() {
        return read(Format.PSQ);
    }

    @Benchmark
    public int sgf() {
        return read(Format.SGF);
    }

    private Stream<Game> replayed() {
        return moves.stream().map(game -> Games.replay(game, RuleSet.FREESTYLE, 15));
    }

    private int read(Format format) {
        Stream<GameRecord> records = GameRecord.stream(new ByteArrayInputStream(files.get(format)), damage -> {
            throw damage;
        });
        return Games.checked(countWins(records.map(record -> record.replay(RuleSet.FREESTYLE))), wins);
    }

    private static int countWins(Stream<Game> games) {
        return (int) games.filter(game -> game.board().winner().isPresent()).count();
    }
}
