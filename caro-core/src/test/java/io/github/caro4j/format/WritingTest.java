package io.github.caro4j.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WritingTest {
    private static GameRecord one(String text) {
        return GameRecord.parse(text).get(0);
    }

    /** Every round trip in the other tests rests on this. */
    @Test
    void recordsDifferInWhatTheyAreSaidTo() {
        List<GameRecord> records = List.of(
                one("caro 9x9 e5"),
                one("renju 9x9 e5"),
                one("caro 9x10 e5"),
                one("caro 9x9 e6"),
                one("caro 9x9 walls=a1 e5"),
                one("caro 9x9 e5 undone e6"),
                one("caro 9x9 e5 end=x:time"),
                one("caro 9x9 e5").withTag("a", "b"),
                one("(;SZ[9]RU[caro];B[ee]C[a])"),
                one("(;SZ[9]RU[Gomoku];B[ee])"),
                one("9x9 e5"),
                GameRecord.of(SeatedGame.parse("caro 9x9 opening=swap e5")));
        for (GameRecord record : records) {
            assertThat(records).filteredOn(record::equals).hasSize(1);
        }
    }

    @Test
    void treesDifferInAnyNode() {
        List<String> texts =
                List.of("(;;B[aa];W[bb])", "(;;B[aa];W[cc])", "(;;B[aa];W[bb]C[x])", "(;;B[aa](;W[bb])(;W[cc]))");
        List<GameNode> trees = texts.stream().map(text -> one(text).tree()).toList();
        for (String text : texts) {
            assertThat(trees).filteredOn(one(text).tree()::equals).hasSize(1);
        }
    }

    @Test
    void unknownRulesAreQuotedAsTheyAreSpelled() {
        Problem unknown = one("(;SZ[9]RU[50%special];B[ee])").problems().get(0);
        assertThat(unknown).hasToString("the rules \"50%special\" are unknown");
        assertThat(unknown.detail()).isEqualTo("50%special");
    }

    @Test
    void aRecordIsSummedUpOnOneLine() {
        assertThat(one("caro 9x9 e5 end=x:time").withTag("a", "b\nc"))
                .hasToString("caro 9x9 e5: X wins by time {a=b c}");
        assertThat(one("9x9 e5")).hasToString("9x9 e5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;SZ[9]EV[Cup];B[aa])           | TEXT | TEXT has no place for the tags "EV"
            (;SZ[9];B[aa]XS[2];W[bb]XS[0])  | TEXT | TEXT has no place for the times of moves (1)
            caro 9x9 e5 end=x:time          | PSQ  | PSQ has no place for the result, X wins by time
            caro 9x9 e5 undone e6           | PSQ  | PSQ has no place for undone moves
            caro 9x9 e5 pass                | PSQ  | PSQ has no place for passes
            caro 9x9 walls=a1               | PSQ  | PSQ cannot hold walls, set-up stones or a first move by O
            """)
    void aLossIsNamed(String text, Format format, String loss) {
        assertThat(Sentences.of(one(text).problems(format))).containsExactly(loss);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;SZ[9];B[ab]XS[1.5])           | 1,2,1500~homo-1~homo-2~-1
            (;SZ[9]RU[caro]PW[b];B[ab])     | 1,2,0~homo-1~homo-b~-1~-1,rules=caro
            (;SZ[9]RE[0]PB[7,7%];B[ab])     | 1,2,0~homo-7,7%~homo-2~-1~0,rules=
            (;SZ[9]RE[B+R]PB["a"];B[ab])    | 1,2,0~homo-""a""~homo-2~-1
            (;SZ[9]PB[1]PW[x(;];B[ab])      | 1,2,0~homo-"1"~homo-"x%28;"~-1
            """)
    void psqIsWrittenAsDocumented(String text, String lines) {
        assertThat(one(text).format(Format.PSQ)).isEqualTo("Piskvorky 9x9, 0:0, 0\n" + lines.replace('~', '\n') + "\n");
    }

    @Test
    void aNodeHasTheEndingOnlyWhereTheMainLineEnds() {
        GameRecord record = one("(;SZ[9]RE[W+R];B[aa](;W[bb];C[end])(;W[cc]))");
        assertThat(List.of(List.of(0), List.of(0, 0), List.of(0, 0, 0), List.of(0, 1)))
                .map(path -> record.replay(RuleSet.CARO, record.tree().at(path)).toString())
                .containsExactly(
                        "caro 9x9 a1",
                        "caro 9x9 a1 b2 end=o:resignation",
                        "caro 9x9 a1 b2 end=o:resignation",
                        "caro 9x9 a1 c3");
    }

    @Test
    void aLongNameInPsqIsNotCutInsideACharacter() {
        String start = "a".repeat(239);
        GameRecord record = one("caro 9x9 e5").withTag(GameRecord.PLAYER_X, start + "😀");
        assertThat(one(record.format(Format.PSQ)).tags()).containsEntry(GameRecord.PLAYER_X, start);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DT | 2024-08-03,04       | DT[2024-08-03,04]
            DT | 2021.11.7           | DT[2021-11-07]XT
            DT | 2024年8月3日 Chengdu | DT[2024-08-03]XT
            DT | 03/08/2024          | DT[2024]XT
            DT | 2024-13-45          | DT[2024]XT
            DT | 2023-02-29          | DT[2023]XT
            DT | 20240803            | DT[2024-08-03]XT
            DT | 2024-02             | DT[2024-02]
            DT | 2024-08-03,45       | DT[2024-08-03]XT
            DT | yesterday           | RU[caro]XT[DT][yesterday]
            TM | 300                 | TM[300]
            TM | 180+2               | TM[180]OT[180+2]XT
            TM | 5 min               | RU[caro]OT[5 min]XT
            """)
    void datesAndTimesAreValidSgfAndLoseNothing(String key, String value, String written) {
        GameRecord record = one("caro 9x9 e5").withTag(key, value);
        assertThat(record.format(Format.SGF)).contains(written);
        assertThat(one(record.format(Format.SGF))).isEqualTo(record);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1-0      | RE[B+]~
            b+resign | RE[B+R]~
            白胜      | RE[W+]~
            B+Draw   | RE[0]~
            W+2.5    | RE[W+2.5]~
            Draw     | RE[Draw]~
            soon     | RE[?]XE[soon]~
            B+Luck   | RE[B+]XE[B+Luck]~
            """)
    void aResultIsWrittenAsValidSgf(String read, String written) {
        GameRecord record = one("(;SZ[9]RE[" + read + "];B[aa])");
        String sgf = record.format(Format.SGF);
        assertThat(sgf).contains(written.replace('~', '\n'));
        assertThat(one(sgf)).isEqualTo(record);
        assertThat(one(sgf).format(Format.SGF)).isEqualTo(sgf);
    }

    @Test
    void aRefusalToWriteIsAPlainException() {
        assertThatThrownBy(() -> one("caro 9x9 walls=a1").format(Format.PSQ))
                .isExactlyInstanceOf(IllegalArgumentException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "BL[1:30], BL[90]",
        "WL[abc], WL[-1.5]",
        "HA[two], HA[2]",
        "KM[1][2], KM[6.5]",
        "TE[], TE[1]",
        "IT[1], IT[]",
        "TR[aa][], TR[aa][bb:cc]"
    })
    void aValueThatTheStandardForbidsIsKeptUnderAPrivateKey(String invalid, String valid) {
        GameRecord record = one("(;SZ[9];B[aa]" + invalid + ";W[bb]" + valid + ")");
        assertThat(record.format(Format.SGF)).contains(";B[aa]X" + invalid + ";W[bb]" + valid);
        assertThat(one(record.format(Format.SGF))).isEqualTo(record);
    }

    @Test
    void theClocksOfARoomSurviveSgf() {
        TimeControl control = TimeControl.parse("60+2,30/turn");
        Room room = Room.open(SeatedGame.parse("caro 9x9 opening=none"), control, Instant.EPOCH)
                .act(Seat.FIRST, SeatAction.parse("a1"), Instant.ofEpochMilli(1500))
                .addTime(Seat.SECOND, Duration.ofSeconds(10), Instant.ofEpochSecond(2))
                .act(Seat.SECOND, SeatAction.parse("b2"), Instant.ofEpochMilli(6500))
                .resign(Seat.FIRST, Instant.ofEpochSecond(10));
        String sgf = GameRecord.of(room).format(Format.SGF);
        assertThat(sgf).contains("TM[60]OT[60+2,30/turn]", ";B[aa]XS[1.5]BL[60.5];W[bb]XS[5]WL[67]BL[57])");
        assertThat(one(sgf).timeControl()).contains(control);
        assertThat(one(sgf).tree().mainLine())
                .map(node -> node.timeLeft(Side.X).map(Duration::toMillis).orElse(-1L))
                .containsExactly(-1L, 60_500L, 57_000L);
    }

    @Test
    void aPauseIsInNoMovesTime() {
        Room room = Room.open(SeatedGame.parse("caro 9x9 opening=none"), TimeControl.parse("60+0"), Instant.EPOCH)
                .pause(Instant.ofEpochSecond(1))
                .resume(Instant.ofEpochSecond(500))
                .act(Seat.FIRST, SeatAction.parse("a1"), Instant.ofEpochSecond(502))
                .pause(Instant.ofEpochSecond(509));
        assertThat(GameRecord.of(room).format(Format.SGF)).contains(";B[aa]XS[3]BL[57]WL[53])");
        assertThat(GameRecord.of(room).format(Format.PSQ)).contains("1,1,3000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"opening=none", "opening=none a1", "opening=swap2 a1 b1 c1"})
    void anAbortedGameIsNeverADraw(String opening) {
        Room room = Room.open(SeatedGame.parse("caro 9x9 " + opening), TimeControl.none(), Instant.EPOCH)
                .abort(Instant.EPOCH);
        GameRecord record = GameRecord.of(room);
        assertThat(record.format(Format.SGF)).contains("RE[Void]");
        assertThat(record.format(Format.TEXT)).endsWith(" end=none:aborted");
        for (String text : List.of(
                record.format(Format.SGF),
                record.format(Format.TEXT),
                room.seated().toString())) {
            assertThat(one(text).result()).contains(Outcome.draw(Outcome.Reason.ABORTED));
            assertThat(one(text).replay()).isEqualTo(room.seated().game());
            assertThat(one(text).problems()).isEmpty();
        }
        assertThat(one(record.format(Format.PSQ)).result()).isEmpty();
        assertThat(record.problems(Format.PSQ)).map(Problem::kind).contains(Problem.Kind.LOSES_RESULT);
    }

    @Test
    void voidFromAnotherProgramEndsOnlyAGameThatHasNotBegun() {
        assertThat(one("(;RE[Void];B[aa])").result()).contains(Outcome.draw(Outcome.Reason.ABORTED));
        assertThat(one("(;RE[Void];B[aa];W[bb])").result()).isEmpty();
        assertThat(one("(;RE[0]XR[aborted];B[aa])").result()).contains(Outcome.draw(Outcome.Reason.ADJUDICATION));
        for (String ending : List.of("draw:aborted", "x:aborted", "none:time")) {
            assertThatThrownBy(() -> one("caro 9x9 end=" + ending)).isInstanceOf(RecordException.class);
        }
    }

    @Test
    void aSeatsClockIsWrittenUnderTheColourThatItEndsUpWith() {
        Room room = Room.open(SeatedGame.parse("caro 9x9 opening=swap"), TimeControl.parse("60+0"), Instant.EPOCH);
        int seconds = 0;
        for (String action : List.of("a1", "b1", "c1", "take=x", "d1")) {
            room = room.act(room.seated().seatToAct(), SeatAction.parse(action), Instant.ofEpochSecond(++seconds));
        }
        assertThat(GameRecord.of(room).format(Format.SGF).replace("XS[1]", ""))
                .contains(";B[aa]WL[59];W[ba]WL[58];B[ca]WL[57];W[da]WL[56]BL[59])");
    }

    @ParameterizedTest
    @ValueSource(strings = {"XTR[aa]XBL[7]", "XBL[1:30]", "BL[7]XBL[1:30]", "XTR[aa][?]"})
    void anotherProgramsKeyKeepsItsX(String properties) {
        String sgf = "(;GM[4]SZ[15]RU[caro];B[hh]" + properties + ")";
        assertThat(GameRecord.parse(sgf).get(0).format(Format.SGF)).contains(";B[hh]" + properties + ")");
    }

    @ParameterizedTest
    @CsvSource({
        "TM[300], 300+0",
        "TM[300]OT[3x30 byo-yomi],",
        "TM[300]OT[30],",
        "TM[300]OT[30 Fischer], 300+30",
        "TM[300]OT[none], 300+0",
        "TM[180+2], 180+2",
        "TM[0],",
        "GN[a],"
    })
    void otherProgramsTimeControlsAreRead(String tags, String control) {
        assertThat(one("(;" + tags + ")").timeControl())
                .isEqualTo(Optional.ofNullable(control).map(TimeControl::parse));
    }

    @Test
    void aResultThatTheBoardContradictsIsAnAdjudication() {
        String moves = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])";
        assertThat(one("(;RU[caro]RE[W+]" + moves).result().orElseThrow()).hasToString("O wins by adjudication");
        assertThat(one("(;RU[caro]RE[B+]" + moves).result().orElseThrow()).hasToString("X wins with a1-e1");
    }
}
