package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
    private static final String SGF = "(;GM[4]SZ[15]PB[Nguyễn Văn]PW[李]\n;B[hh];W[ii]\n;B[jj])\n";
    private static final String PSQ =
            "Piskvorky 15x15, 11:11, 0\n8,8,250\n9,9,0\n10,10,3\nNguyễn Văn\n李\n-1\n2,Renju\n";
    private static final String TEXT = "caro 15x15 h8 i9 j10\n";
    private static final List<Move> MOVES = Game.parse(TEXT).history().moves();

    private static GameRecord one(String text) {
        List<GameRecord> records = GameRecord.parse(text.replace('~', '\n'));
        assertThat(records).hasSize(1);
        return records.get(0);
    }

    private static GameRecord one(byte[] bytes) {
        List<GameRecord> records = GameRecord.stream(new ByteArrayInputStream(bytes), e -> {
                    throw e;
                })
                .toList();
        assertThat(records).hasSize(1);
        return records.get(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {SGF, PSQ, TEXT, "1. h8 i9\n2. j10\n"})
    void aFileAsPeopleSaveItGivesTheSameGame(String clean) {
        GameRecord expected = one(clean);
        assertThat(expected.moves()).isEqualTo(MOVES);
        List<String> saved = List.of(
                "\uFEFF" + clean,
                clean.replace("\n", "\r\n"),
                clean.replace("\n", "\r"),
                clean.strip(),
                clean + "\u001a",
                "\n " + clean.replace("\n", " \n\n\t").replace(",", " , "),
                "Ván 1 (chung kết), 2024\n" + clean);
        for (String text : saved) {
            for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16, UTF_16LE, UTF_16BE)) {
                assertThat(one(text.getBytes(charset)))
                        .as("%s in %s", text, charset)
                        .isEqualTo(expected);
            }
        }
        assertThat(one(clean.toUpperCase(Locale.ROOT)).moves()).isEqualTo(MOVES);
        assertThat(one(clean.toLowerCase(Locale.ROOT)).moves()).isEqualTo(MOVES);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "h8i9j10",
                "H8, I9, J10",
                "1. h8 i9 2. j10",
                "1.h8 2.i9 3.j10",
                "h8-i9-j10.",
                "h8~i9~j10",
                "1) h8~2) i9~3) j10",
                "Game G1 vs G2~h8 i9 j10"
            })
    void pastedMovesReadWithAGuessedSize(String text) {
        assertThat(one(text).moves()).isEqualTo(MOVES);
        assertThat(one(text).warnings()).anyMatch(warning -> warning.contains("15x15"));
    }

    @ParameterizedTest
    @CsvSource({"o15, 15", "p1, 20", "a20, 20", "a21, 21", "dx1, 128"})
    void theGuessedSizeHoldsTheMoves(String cell, int size) {
        assertThat(one("h8 " + cell).width()).isEqualTo(size);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GBK        |            | 黑方
            GBK        | CA[UTF-8]  | 黑方
            UTF-8      | CA[gb2312] | 黑方
            GBK        | EV[黑]     | 陳淺
            GBK        |            | 淺
            GBK        |            | 乚
            GBK        |            | 乚乕x
            GBK        |            | [棋社]白方
            Shift_JIS  | CA[SJIS]   | 表
            ISO-8859-1 |            | José
            UTF-8      |            | [club]Bob
            UTF-8      |            | [a][b]c
            UTF-8      |            | a]b
            UTF-8      |            | (x[y])
            """)
    void namesReadWhateverTheirCharsetAndBrackets(String charset, String declared, String name) {
        String text = "(;" + Objects.toString(declared, "") + "PB[" + name + "];B[hh];W[ii];B[jj])";
        GameRecord record = one(text.getBytes(Charset.forName(charset)));
        assertThat(record.tags()).containsEntry(GameRecord.PLAYER_X, name);
        assertThat(record.moves()).isEqualTo(MOVES);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Gomoku 15x15", "Renju 15x15 final", "Gomocup 2023 R1 G2", "U18 final, game G3", "R1 G2 semi"})
    void aTitleThatLooksLikeAGameIsStillATitle(String title) {
        for (String record : List.of(SGF, PSQ)) {
            assertThat(one(title + "~~" + record)).isEqualTo(one(record));
            assertThat(GameRecord.parse(TEXT + record)).containsExactly(one(TEXT), one(record));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"caro 20x9 h8, i9", "caro 20x9 h8i9", "caro 20x9~1. h8 i9", "Caro 20x9 1. h8~2. i9"})
    void pastedMovesCanBeGivenRulesAndASize(String text) {
        assertThat(one(text)).isEqualTo(one("caro 20x9 h8 i9"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"h8\ni9\nj1O\nk11\n", "1. h8 i9\n2. j1O k11\n3. l12 m13\n4. a1 a2\n"})
    void aDamagedListOfSeveralLinesIsSkippedWhole(String list) {
        List<RecordException> skipped = new ArrayList<>();
        assertThat(GameRecord.stream(new ByteArrayInputStream((list + TEXT).getBytes(UTF_8)), skipped::add))
                .containsExactly(one(TEXT));
        assertThat(skipped).hasSize(1);
    }

    @Test
    void sgfGivesItsMainLineAndSaysWhatItLeftOut() {
        GameRecord record = one("(;GM[1]5A[]PB[a]PB[b]RU[9];B[hh]C[hi (there;](;W[ii](;B[jj];)(;B[aa]))(;W[bb]))");
        assertThat(record.moves()).isEqualTo(MOVES);
        assertThat(record.rules()).contains(RuleSet.CARO_EXACT);
        assertThat(String.join("\n", record.warnings()))
                .contains("variations were left out: 2", "comments", "5A", "second PB", "15x15");
    }

    @Test
    void sgfSetsUpStones() {
        assertThat(one("(;SZ[9:5]AB[aa:ba][cc]AW[dd];AE[cc]PL[W];W[ee])").replay(RuleSet.CARO))
                .hasToString("caro 9x5 x=a1,b1 o=d4 first=o e5");
    }

    @ParameterizedTest
    @CsvSource({
        "B+R, X wins by resignation, true", "W+Time, O wins by time, true", "b+f, X wins by foul, true",
        "B+1, X wins by adjudication, false", "白胜, O wins by adjudication, false", "和棋, draw by adjudication, false",
        "0, draw by adjudication, false", "Draw, draw by adjudication, false"
    })
    void onlyAResultWithAReasonEndsTheReplayedGame(String text, String result, boolean ends) {
        GameRecord record = one("(;RE[" + text + "];B[hh])");
        assertThat(record.result().orElseThrow()).hasToString(result);
        assertThat(record.replay(RuleSet.CARO).outcome().isPresent()).isEqualTo(ends);
        assertThat(one(record.format(Format.TEXT))).isEqualTo(record);
    }

    @Test
    void theLastLineOfPsqIsNeitherAMoveNorAColour() {
        assertThat(one(PSQ).result()).isEmpty();
        assertThat(one(PSQ).rules()).contains(RuleSet.RENJU);
        assertThat(one(PSQ).tags()).isEqualTo(Map.of(GameRecord.PLAYER_X, "Nguyễn Văn", GameRecord.PLAYER_O, "李"));
        GameRecord drawn = one("Piskvorky 20x15, 11:11, 0~8,8~0,Caro");
        assertThat(drawn.result()).contains(Outcome.draw(Outcome.Reason.ADJUDICATION));
        assertThat(drawn.replay(drawn.rules().orElseThrow())).hasToString("caro-exact 20x15 h8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            caro 15x15 h8 h8                   | move 2: O cannot play h8: it is occupied by X
            Piskvorky 15x15, 11:11, 0~0,0,1    | move 1: X cannot play (-1,-1): it is off the 15x15 board
            (;B[hh];B[ii])                     | move 2: X cannot play i9: it is O's turn
            (;B[hh];W[];B[ii])                 | move 2: X cannot play i9: it is O's turn
            (;B[hh];W[tt];B[ii])               | move 2: X cannot play i9: it is O's turn
            """)
    void anIllegalMoveReadsAndReplayNamesIt(String text, String message) {
        GameRecord record = one(text);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> record.replay(RuleSet.CARO))
                .withMessage(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ~~                                   | 1 | empty
            hello                                | 1 | "hello"
            caro 15x15 h8~~caro 15x15 h8 oops    | 3 | "oops"
            caro 15x15 h8~hello~caro 15x15       | 2 | "hello"
            caro 200x200                         | 1 | 200x200
            h8 i9 j                              | 1 | "j"
            1. h8 i9~3. j10 k11~4. a1            | 3 | move number 4
            h8 a129                              | 1 | a129
            Piskvorky 15, 11:11, 0               | 1 | header
            Piskvorky 15x15~8,8,0~9,x,0~7,7,0    | 3 | "9,x,0"
            Piskvorky 15x15~8,8,0~junk~7,7,0     | 3 | "junk"
            Piskvorky 15x15~8,8,0~9,             | 3 | "9,"
            Piskvorky 15x15~8,8,0~9              | 3 | "9"
            Piskvorky 15x15~8,8,0~-1~9,9,0       | 4 | follows the end
            Piskvrky 15x15, 1~8,8,0              | 2 | "8,8,0"
            (;SZ[15]~;B[k])                      | 2 | unreadable point "k"
            (;SZ[15]~;B[hh]                      | 2 | cut off
            (;SZ[15]~;B[hh]C[a                   | 2 | cut off
            (;PB[Bob;B[hh];W[ii])                | 1 | runs into the next
            (;PB[Bob AB[aa];W[hh])               | 1 | runs into the next
            (;PB[Bob SZ[20];B[hh])               | 1 | runs into the next
            (;B[hh];C[good W[jj])                | 1 | runs into the next
            (;B[hh](;W[ii])~;B[jj])              | 2 | after a variation
            h8~i9~j1O~k11                        | 3 | "O"
            (;B[hh]);W[ii])                      | 1 | stray
            (;B[hh];Wii])                        | 1 | expected a property
            (;SZ[15]SZ[19])                      | 1 | two sizes
            (;SZ[big])                           | 1 | "big"
            (;SZ[9]AB[jj])                       | 1 | j10 is off
            (;GM[3])                             | 1 | another game
            (;B[hh];AW[aa])                      | 1 | after move 1
            """)
    void damageIsNamedWithItsLine(String text, int line, String cause) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            RecordException e =
                    catchThrowableOfType(RecordException.class, () -> GameRecord.parse(text.replace("~", lineEnd)));
            assertThat(e).hasMessageContaining(cause);
            assertThat(e.line()).isEqualTo(line);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {SGF, PSQ, TEXT})
    void aRecordCutOffAnywhereDoesNotLoseItsNeighbours(String good) {
        for (int length = 10; length < good.length(); length++) {
            String text = good + good.substring(0, length) + "\n" + good + good;
            List<RecordException> skipped = new ArrayList<>();
            List<GameRecord> records = GameRecord.stream(new ByteArrayInputStream(text.getBytes(UTF_8)), skipped::add)
                    .toList();
            assertThat(records).as(text).startsWith(one(good)).endsWith(one(good), one(good));
            assertThat(records.size() + skipped.size()).as(text).isBetween(3, 4);
        }
    }

    @Test
    void formatsRefuseWhatTheyCannotHold() {
        Map<String, Format> cases = Map.of(
                "caro 9x9 walls=a1", Format.PSQ,
                "caro 9x9 first=o", Format.PSQ,
                "caro 53x9", Format.SGF,
                "caro 15x15 t20", Format.SGF,
                "(;B[aa];B[bb])", Format.TEXT,
                "Piskvorky 9x9~0,0", Format.TEXT);
        cases.forEach((text, format) -> assertThatIllegalArgumentException()
                .isThrownBy(() -> one(text).format(format))
                .withMessageStartingWith(format + " cannot hold"));
    }

    @Test
    void filesAreReadByPath(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("my game.psq"), SGF + SGF);
        assertThat(GameRecord.read(file)).containsExactly(one(SGF), one(SGF));
        assertThatThrownBy(() -> GameRecord.read(folder.resolve("none"))).isInstanceOf(NoSuchFileException.class);
        assertThatThrownBy(() -> GameRecord.read(folder)).isInstanceOf(IOException.class);
    }

    /** Saved files must open in every later release. Add to these examples; never change one. */
    @Test
    void storedFilesOpen() {
        GameRecord record =
                GameRecord.of(Game.parse("caro 15x9 h8 i9 end=draw:agreement")).withTag(GameRecord.PLAYER_X, "7,7\n");
        assertThat(one("(;FF[4]GM[4]CA[UTF-8]SZ[15:9]RU[caro]PB[7,7~]XT[room][a\\]]RE[0]XR[agreement]~;B[hh];W[ii])"))
                .isEqualTo(record.withTag("room", "a]"));
        GameRecord psq = one("Piskvorky 15x9, 11:11, 0~8,8,0~9,9,0~\"7,7%0A\"~\"\"~-1~0,rules=caro");
        assertThat(List.of(psq.rules(), psq.moves(), psq.tags()))
                .containsExactly(record.rules(), record.moves(), record.tags());
    }
}
