package io.github.caro4j.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The time to read a game from memory and replay it. The baseline replays the same games without reading them. */
@OperationsPerInvocation(RecordsBenchmark.RECORDS)
public class RecordsBenchmark extends Defaults {
    static final int RECORDS = 1000;

    @Param({"TEXT", "PSQ", "SGF"})
    public Format format = Format.SGF;

    private List<int[]> moves;
    private byte[] file;
    private int wins;

    @Setup
    public void write() throws IOException {
        List<int[]> source = Games.load(games, 15);
        moves = IntStream.range(0, RECORDS)
                .mapToObj(i -> source.get(i % source.size()))
                .toList();
        String text = replayed().map(game -> GameRecord.of(game).format(format)).collect(Collectors.joining("\n"));
        file = text.getBytes(UTF_8);
        wins = countWins(replayed());
    }

    @Benchmark
    public int replayOnly() {
        return Games.checked(countWins(replayed()), wins);
    }

    private Stream<Game> replayed() {
        return moves.stream().map(game -> Games.replay(game, RuleSet.FREESTYLE, 15));
    }

    @Benchmark
    public int read() {
        Stream<GameRecord> records = GameRecord.stream(new ByteArrayInputStream(file), damage -> {
            throw damage;
        });
        return Games.checked(countWins(records.map(record -> record.replay(RuleSet.FREESTYLE))), wins);
    }

    private static int countWins(Stream<Game> games) {
        return (int) games.filter(game -> game.board().winner().isPresent()).count();
    }
}
