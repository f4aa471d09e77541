package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Jvm;
import io.github.caro4j.Move;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each input is the worst of its kind. One that took quadratic time would not end within the limit. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest {
    private static final int MIB = 1 << 20;

    /** A head, a body that fills so many bytes, a tail, and a part of the first record's size or of the error. */
    private record Hard(String head, String body, int bytes, String tail, String expected) {}

    private static final List<Hard> WITHIN_THE_LIMIT = List.of(
            new Hard("caro 15x15 ", "a1 ", 12 * MIB, "", "line is longer"),
            new Hard("", "a1\n", 12 * MIB, "", "1,000,000 nodes"),
            new Hard("", "3x3\n", 15 * MIB, "", "read them as a stream"),
            new Hard("", "a:3 3x3 a1\n", 15 * MIB, "", "read them as a stream"),
            new Hard("", "(;)", 15 * MIB, "", "read them as a stream"),
            new Hard("", "title\n", 15 * MIB, "", "not part of a game"),
            new Hard("", "[A \"b\"]\n", 15 * MIB, "", "not part of a game"),
            new Hard("", "X . O\n", 15 * MIB, "", "more than 128 rows"),
            new Hard("1. h8 {", "word\n", 15 * MIB, "}", "1 plies"),
            new Hard("(;SZ[15" + " ".repeat(200_000) + "]", ";B[tt]", 2 * MIB, ")", "349525 plies"),
            new Hard("(;PB[" + "a".repeat(MIB) + "]", "PB[b]", MIB, ")", "0 plies"),
            new Hard("(;SZ[52]AB", "[aa:ZZ]", 1_400_000, ")", "0 plies"),
            new Hard("(;", ";", 15 * MIB, ")", "1,000,000 nodes"),
            new Hard("(;", "(", 15 * MIB, "", "1,000,000 nodes"),
            new Hard("(;", "(;B[aa])", 7_900_000, ")", "1 plies"),
            new Hard("", "a1 b1\n", MIB / 2, "", "2 plies"),
            new Hard("(;", "(;B[aa]", 700_000, ")".repeat(100_001), "100000 plies"),
            new Hard("(;(;B[aa])", "(;LB[aa:a][bb:b])", 15 * MIB, ")", "1,000,000 nodes"),
            new Hard("(;(;B[aa])", "(;A[a]AB[aa])", 15 * MIB, ")", "1,000,000 nodes"),
            new Hard("(;C[", "(;", 15 * MIB, "])", "0 plies"),
            new Hard("(;PB[", "[", 15 * MIB, "])", "0 plies"),
            new Hard("(;PB[a", "]", 15 * MIB, ")", "0 plies"),
            new Hard("(;C[", "黑", 15 * MIB, "])", "0 plies"),
            new Hard("(;RU[caro", "+pro", 15 * MIB, "])", "0 plies"),
            new Hard("(;XU[", "a1 ", 15 * MIB, "])", "0 plies"),
            new Hard("Piskvorky 9x9\n", "1,1,1\n", 15 * MIB, "", "1,000,000 nodes"),
            new Hard(
                    "",
                    "Piskvorky 9x9\n" + "1".repeat(1000) + "x\n" + "1" + " ".repeat(1000) + "x\n",
                    15 * MIB,
                    "",
                    "0 plies"),
            new Hard("Piskvorky 9x9\na", ",     1a", MIB / 2, "x", "0 plies"),
            new Hard("{[C5]", ";B(A,1)MARK[1]", 15 * MIB, "}", "1,000,000 nodes"),
            new Hard(
                    "<database><player id='1' name='" + "a".repeat(200_000) + "'/>",
                    "<game black='1'/>",
                    100_000,
                    "</database>",
                    "0 plies"),
            new Hard("<database>", "<rule id='1'/>", 15 * MIB, "</database>", "tables"),
            new Hard("<database>", "<a>", 15 * MIB, "", "nested too deeply"),
            new Hard("<database><game", " a=''", 15 * MIB, "/></database>", "0 plies"),
            new Hard("<database><game><move>", "a1", 15 * MIB, "</move></game></database>", "longer than"),
            new Hard("<database><game><info>", "&lt;", 15 * MIB, "</info></game></database>", "0 plies"),
            new Hard("x\0", "x\1\0\0", 15 * MIB, "", "line 1"));

    private static InputStream repeated(String head, String body, long times, String tail) {
        byte[] block = body.repeat(1000).getBytes(UTF_8);
        List<InputStream> parts = new ArrayList<>(List.of(new ByteArrayInputStream(head.getBytes(UTF_8))));
        for (long i = 0; i < times / 1000; i++) {
            parts.add(new ByteArrayInputStream(block));
        }
        parts.add(new ByteArrayInputStream(tail.getBytes(UTF_8)));
        return new SequenceInputStream(Collections.enumeration(parts));
    }

    private static List<String> inOwnJvm(String heap, String... args) throws IOException, InterruptedException {
        List<String> command = Jvm.command(LimitsTest.class, heap);
        command.addAll(List.of(args));
        Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
        List<String> lines =
                new String(child.getInputStream().readAllBytes(), UTF_8).lines().toList();
        assertThat(child.waitFor()).as("%s", lines).isZero();
        return lines;
    }

    @Test
    void anyInputWithinTheLimitGivesARecordOrAClearError(@TempDir Path folder)
            throws IOException, InterruptedException {
        assertThat(inOwnJvm("-Xmx256m", folder.resolve("input").toString()))
                .zipSatisfy(WITHIN_THE_LIMIT, (line, input) -> assertThat(line).contains(input.expected));
    }

    @Test
    void streamsOfAnyLengthFitASmallHeap() throws IOException, InterruptedException {
        String tooLarge = "1 [line 1: the record is larger than 16 MiB]";
        assertThat(inOwnJvm("-Xmx128m")).containsExactly("1000000 []", tooLarge, tooLarge, tooLarge, tooLarge);
    }

    public static void main(String[] args) throws IOException {
        if (args.length > 0) {
            for (Hard input : WITHIN_THE_LIMIT) {
                Path file = Files.writeString(
                        Path.of(args[0]),
                        input.head + input.body.repeat(input.bytes / input.body.getBytes(UTF_8).length) + input.tail);
                System.out.println(read(file));
            }
            return;
        }
        for (InputStream in : List.of(
                repeated("", "(;SZ[15];B[hh];W[ii])\n", 1_000_000, ""),
                repeated("(;C[", "x", 17 << 20, "])(;B[aa])"),
                repeated("(;", ";B[aa]" + " ".repeat(100), 200_000, ")(;B[aa])"),
                repeated("Piskvorky 9x9\n", "1,1,1000" + " ".repeat(100) + "\n", 200_000, "Piskvorky 9x9\n"),
                repeated("caro 9x9", " a1", 6 << 20, "\ncaro 9x9"))) {
            List<String> skipped = new ArrayList<>();
            long count = GameRecord.stream(in, e -> skipped.add(e.getMessage())).count();
            System.out.println(count + " " + skipped);
        }
    }

    private static String read(Path file) throws IOException {
        try {
            return GameRecord.read(file).get(0).plies().size() + " plies";
        } catch (RecordException e) {
            return e.getMessage();
        }
    }

    @Test
    void theGamesOwnParsersStopAtTheFirstFault() {
        String cells = "a1 ".repeat(3 * MIB);
        String restrictions = IntStream.range(1, 100_000)
                .mapToObj(steps -> "+second-stone-away-" + steps)
                .collect(Collectors.joining());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.parse("caro 15x15 " + cells))
                .withMessageContaining("move 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.parse("caro 15x15 x=" + cells.replace(' ', ',')))
                .withMessageContaining("twice");
        assertThatIllegalArgumentException().isThrownBy(() -> Cell.parse(cells)).withMessageContaining("one cell");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.parse(RuleSet.CARO, "...\n".repeat(3 * MIB)))
                .withMessageContaining("128 rows");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RuleSet.named("caro" + restrictions))
                .withMessageContaining("200 restrictions");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(;", "(;B[]", "(;W[zz]"})
    void aDeepTreeThatCanBeReadCanBeWritten(String node) {
        int depth = 900_000;
        GameRecord record = GameRecord.parse("(;SZ[26]" + node.repeat(depth) + ")".repeat(depth + 1))
                .get(0);
        assertThat(record.format(Format.SGF).chars().filter(c -> c == ';').count())
                .isEqualTo(depth + 1);
    }

    @Test
    void whatCouldNotBeReadIsNotWritten() {
        GameRecord record = GameRecord.of(Game.start(RuleSet.CARO, 9));
        assertThat(GameRecord.parse(record.withTag(GameRecord.PLAYER_X, "(;".repeat(100_000))
                        .format(Format.PSQ)))
                .hasSize(1);
        GameRecord huge = record.withTag(GameRecord.PLAYER_X, "a".repeat(17 * MIB));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> huge.format(Format.SGF))
                .withMessageContainingAll("cannot hold", "16 MiB");
        assertThat(huge.problems(Format.PSQ)).extracting(Problem::kind).containsExactly(Problem.Kind.LOSES_TAGS);
        GameNode node = record.tree();
        for (int i = 0; i < 200_001; i++) {
            node = node.add(new Move(Side.X, new Cell(0, 0))).withComment("c");
        }
        assertThat(Sentences.of(record.withTree(node).problems(Format.SGF)))
                .singleElement()
                .asString()
                .contains("1,000,000 nodes");
    }
}
