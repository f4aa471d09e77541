package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
    @ValueSource(
            strings = {
                SGF,
                PSQ,
                TEXT,
                "1. h8 i9\n2. j10\n",
                "Moves: h8\ni9 j10\n",
                "15\n15\n3\n7 7\n8 8\n9 9\n",
                "ann\nbob\n7,7,0\n8,8,5\n9,9,0\n0\n",
                "[Black \"ann\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2.\nj10 1-0\n",
                "{[C5][甲][乙][先手胜];B(H,8);W(I,9)MARK[1];B(J,10)}\n",
                "https://gomocalc.com/#/h8i9j10\n",
                "https://renjuportal.com/board?mvs=778899\n",
                "H8I9J10\n{}{}\n",
                "putpos h8i9j10\n",
                "https://example.org/?init_steps=h8_i9_j10\n",
                "(GM[4]SZ[15];B[hh];W[ii];B[jj])\n"
            })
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
            for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16, Charset.forName("x-UTF-16LE-BOM"))) {
                assertThat(one(text.getBytes(charset)))
                        .as("%s in %s", text, charset)
                        .isEqualTo(expected);
            }
        }
        assertThat(one(clean.replace(' ', '\u00A0')).moves()).isEqualTo(MOVES);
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
                "h8_i9_j10",
                "h8~i9~j10",
                "1) h8~2) i9~3) j10",
                "Game G1 vs G2~h8 i9 j10"
            })
    void pastedMovesReadWithAGuessedSize(String text) {
        assertThat(one(text).moves()).isEqualTo(MOVES);
        assertThat(Sentences.of(one(text).problems())).anyMatch(warning -> warning.contains("15x15"));
    }

    @ParameterizedTest
    @CsvSource({"o15, 15", "p1, 20", "a20, 20", "a21, 21", "dx1, 128"})
    void theGuessedSizeHoldsTheMoves(String cell, int size) {
        assertThat(one("h8 " + cell).width()).isEqualTo(size);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GBK        | CA[gb2312] | 陳淺
            GBK        | CA[GBK]    | 乚乕x
            GBK        | US[save from iwzq.com] | [棋社]白方
            UTF-8      | CA[UTF-8]US[save from iwzq.com] | 黑方
            UTF-8      | CA[UTF-16] | 黑方
            Shift_JIS  | CA[SJIS]   | 表
            ISO-8859-1 | CA[latin1] | José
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(;B[hh];?C[a)b\\](;c](;W[ii])(;W[jj]))\n",
                "[GameType \"61,15\"]\n1. h8 what\n2. a1 a2\n3. b1 b2 1-0\n",
                "{[C5][a][b][];B(8,H)}\n"
            })
    void aDamagedRecordIsSkippedToItsEnd(String damaged) {
        for (String good : List.of("(;B[aa])", "[GameType \"60,15\"]\n1. a1 1-0")) {
            List<RecordException> skipped = new ArrayList<>();
            assertThat(GameRecord.stream(new StringReader(damaged + good), skipped::add))
                    .singleElement()
                    .isEqualTo(one(good))
                    .extracting(GameRecord::problems)
                    .isEqualTo(one(good).problems());
            assertThat(skipped).hasSize(1);
        }
    }

    @Test
    void aLineMayBeLongerThanABlock() {
        String comment = "word ".repeat(5_000).strip();
        assertThat(one("1. h8 {" + comment + "} i9").tree().at(List.of(0)).comment())
                .isEqualTo(comment);
    }

    @Test
    void sgfGivesItsMainLineAndSaysWhatItGuessed() {
        GameRecord record = one("(;GM[1]5A[]PB[a]PB[b]RU[9];B[hh]C[hi (there;](;W[ii](;B[jj];)(;B[aa]))(;W[bb]))");
        assertThat(record.moves()).isEqualTo(MOVES);
        assertThat(record.rules()).contains(RuleSet.CARO_EXACT);
        assertThat(String.join("\n", Sentences.of(record.problems())))
                .contains("second PB", "15x15")
                .hasLineCount(2);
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
            (;B[hh];B[];B[ii])                 | move 2: X cannot pass: it is O's turn
            (;B[hh];W[tt];B[];W[ii])           | move 4: O cannot play i9: the game is over (draw by passes)
            (;B[hh];W[];B[];W[])               | move 4: O cannot pass: the game is over (draw by passes)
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
            (;B[hh](;W[ii])~;B[jj])              | 2 | after a variation
            h8~i9~j1O~k11                        | 3 | "O"
            (;B[hh]);W[ii])                      | 1 | stray
            (;B[hh];Wii])                        | 1 | expected a property
            (;SZ[15]SZ[19])                      | 1 | two sizes
            (;SZ[big])                           | 1 | "big"
            (;SZ[9]AB[jj])                       | 1 | j10 is off
            (;GM[3])                             | 1 | another game
            (;B[hh];W[resign];B[ii])             | 1 | after O has resigned
            1... i9 2. j8                        | 1 | O would be first
            1. ... i9 2. j8                      | 1 | O would be first
            1. .. i9 2. j8                       | 1 | O would be first
            1. h8 h9 2. i8 what a move~1. h8 g8  | 1 | "what a move"
            a b c~0 . . .~1 . X .~2 . . .        | 1 | numbered "0"
            15~15~1~7 7~15~15~1~3 3              | 4 | "7 7"
            W h8 B i9                            | 1 | O cannot be first
            Black: h8 j10 k11~White: i9 i10      | 1 | no colour
            1. h8 i9~2. j8 1-0 k9                | 2 | follows the result
            1. h8 {good i9~2. j8                 | 2 | lacks its "}"
            1. h8 (1. h7) i9 j10                 | 1 | "(1. h7) i9 j10"
            h1 2 i9                              | 1 | "2"
            1. h8 -- 2. i9 j9 3. a1              | 1 | write "pass"
            1. f3 g3 2. h3 black 3. h5 i5        | 1 | PlayOK's moves need its tags
            1. n4 m2 2. k2 a1 3. b1 -- 4. black  | 1 | PlayOK's moves need its tags
            [GameType "61,15"]~1. f3 g3 2. h3 black~3. o | 3 | a colour with no move
            [Result "1-0"]~~1. h8 0-1            | 3 | two results
            [GameType "20,8"]~1. e2 1-0          | 1 | another game
            {[C6][a][b][];B(J,10)}               | 1 | another game
            {[C5][a][b][];B(H,8);W(8,H)}         | 1 | ";W(8,H)"
            {[C5][a][b][];B(H,8)                 | 1 | cut off
            renjuportal.com/board?mvs=778        | 1 | pairs
            a b c~1 . X .~2 . ? .~3 . . .        | 1 | row 2 of the diagram holds "?"
            X . .~. O .~. . .~. x? .             | 1 | row 4
            15~15~3~7 7~6 9                      | 4 | not part of a game
            ann~bob~7,7,0~oops~9,6,0             | 3 | "7,7,0"
            Cup~Final~1,7,7~2,8,8                | 3 | from 0 or 1
            Cup~x,y~7,7~8,8                      | 3 | from 0 or 1
            (7,7),(8,8)                          | 1 | from 0 or 1
            caro 9x9 opening=none clock=none version=0 since=0 . | 1 | Room.parse
            caro 9x9 x=a1,b1,c1,d1 solution=e1 difficulty=1 | 1 | Puzzle.parse
            h8{a1}{a1}                           | 1 | both sides
            <?xml version="1.0"?>                | 1 | holds no game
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
                "caro 9x9 walls=a1",
                Format.PSQ,
                "caro 9x9 first=o",
                Format.PSQ,
                "caro 53x9",
                Format.SGF,
                "caro 15x15 t20",
                Format.SGF,
                "15x15 h1999999999",
                Format.PSQ,
                "caro 15x15 h8 pass i9",
                Format.PSQ,
                "(;B[hh];AW[aa])",
                Format.TEXT,
                "(;B[aa];B[bb])",
                Format.TEXT,
                "Piskvorky 9x9~0,0",
                Format.TEXT);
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
        GameRecord walled =
                one("(;FF[4]GM[4]CA[UTF-8]SZ[9]RU[caro]XU[b2 pass end=o:time]AB[aa]XW[cc]PL[W]~;W[ee]XS[1.5];B[])");
        assertThat(walled.replay(RuleSet.CARO))
                .hasToString("caro 9x9 x=a1 walls=c3 first=o e5 pass undone b2 pass end=o:time");
        assertThat(walled.tree().at(List.of(0)).timeSpent()).contains(Duration.ofMillis(1500));
        assertThat(
                        one("(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]XO[soosyrv-8 h8 h7 h6 take=x h9 declare=1 take=x offer=g9 g9]~;B[hh];W[hg];B[hf];W[hi];B[gi];W[aa])")
                                .replaySeated(RuleSet.RENJU)
                                .orElseThrow())
                .hasToString("renju 15x15 opening=soosyrv-8 h8 h7 h6 take=x h9 declare=1 take=x offer=g9 g9 a1");
        assertThat(one("Piskvorky 15x9, 0:0, 0~8,8,0~\"a%u202Eb\"~b~-1~-1,rules=renju")
                        .tags())
                .containsEntry(GameRecord.PLAYER_X, "a\u202Eb");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Moves: h8 i9~j10 k11                         | h8 i9 j10 k11
            1. h8 {not~j9} i9 {1-0} 2. j10               | h8 i9 j10
            黑：Ｈ８，白：Ｉ９                           | h8 i9
            X h8~O i9~X j10                              | h8 i9 j10
            1. h8 1... i9~2. j10~2... k11                | h8 i9 j10 k11
            1. h8!! i9?! 2. j10                          | h8 i9 j10
            1. h8 i9 2.~j10 k11 3. a1~b2                 | h8 i9 j10 k11 a1 b2
            1. h8~i9 2. j10                              | h8 i9 j10
            1 h8 i9~2 j10 k11                            | h8 i9 j10 k11
            1. h8 pass 2. i9 j9                          | h8 pass i9 j9
            1. h8 i9 2. resigns                          | h8 i9 end=o:resignation
            h8 i9 White resigns~1-0                      | h8 i9 end=x:resignation
            h8 --> i9                                    | h8 i9
            Black: AI1~White: C3PO~1. h8 i9              | h8 i9
            Black: Ann~White: C3~(;B[hh])                | h8
            Black: h8~White: i9~Black: j10               | h8 i9 j10
            R1~(;B[hh])                                  | h8
            Moves - h8 i9~j10                            | h8 i9 j10
            1. h8+ 1.. i9 (forced) 2. j10# (resign)      | h8 i9 j10 end=x:resignation
            黑子H8 白子I9。                              | h8 i9
            https://www.gomocalc.com/?lang=en#h8i9       | h8 i9
            (;B[hh];W[ii]C[Even.])~;W[ii]C[Even.])       | h8 i9
            Round: R1~1. h8 i9                           | h8 i9
            -----~.....~#####~h8 i9                      | h8 i9
            (;B[hh]C[see W[ii];W[jj])                    | h8 j10
            (;B[hh]C[[黑\\\\] B[ii\\\\] too];W[jj])        | h8 j10
            (;B[hh];W[resign])                           | h8 end=x:resignation
            (;B[hh];W[ii])~];B[aa]C[old])                | h8 i9
            (;SZ[15]B[hh]W[ii])                          | h8 i9
            (;AB[hh][ii]AW[aa])                          | x=h8,i9 o=a1 first=o
            (;AB[hh]PL[X])                               | x=h8
            (;B[hh];W[ii];AE[hh]AB[aa:ba];W[cc])         | x=a1,b1 o=i9 first=o c3
            (;B[hh];W[];B[ii])                           | h8 pass i9
            (;SZ[15];B[HH];W[II])                        | h8 i9
            (;AB[hh]AW[aa][bb])                          | x=h8 o=a1,b2
            (;RE[W+R];B[hh];W[];B[])                     | h8 pass pass
            G7G8{C3D4}{M12}                              | x=c3,d4 o=m12 g7 g8
            {a1}{}                                       | x=a1
            h8 h9~i8 i9~j8                               | h8 h9 i8 i9 j8
            (;B[hh])~-- ~Room A1, floor 2 (sorry)        | h8
            (;B[hh](;W[ii]LB[junk])(;W[?];B[aa])(;AB[zz])) | h8 i9
            """)
    void whatPeopleTypeReplaysAsTheyMeantIt(String text, String game) {
        assertThat(one(text.replace("\\\\", "\\")).replay(RuleSet.CARO)).hasToString("caro 15x15 " + game);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8 i9 j10~k11 l12                  | lines 1 and 2
            caro 15x15 h8 i9 j10~k11 l12       | lines 1 and 2
            h8 i9 -- j10                       | "pass"
            1. - i9 2. j8 g7                   | "pass"
            h8, h9, -, g7                      | "pass"
            gomocalc.com/#/h8h9g7~j7g6         | lines 1 and 2
            Moves 1-3: h8 h6 j5~Moves 4-5: i9 f7 | lines 1 and 2
            (;SZ[9]LB[aa:x][aa:z])             | two labels
            (;SZ[9]RE[B+Luck])                 | taken for a win
            H8 H9 J8 P15                       | letter I
            G8 A1 H8 A3 J8 A5 K8 A7 L8         | letter I
            (;SZ[9];B[aa]C[oops;W[bb])         | may lack its "]"
            (;SZ[9];B[aa](;W[bb])(;W[?]))      | variation was left out
            (;SZ[9];B[aa]LB[b])                | label "b"
            (;SZ[9]XO[swap b2];B[aa])          | does not fit
            (;SZ[9]XO[swap a1 a1];B[aa])       | does not fit
            [GameType "61,15"]~1. h8 i9        | cut off
            [Result "soon"]~1. h8              | unknown result "soon"
            {[C5][a][b][soon];B(H,8)}          | unknown result "soon"
            (;RE[soon])                        | unknown result "soon"
            1. h8 ... i9                       | missing moves
            Moves: h8 i9                       | the label "Moves:
            Final: h8 i9                       | the label "Final:
            h8~i9                              | one move each
            caro 15x15~h8 i9                   | the size above line 2
            Our game~caro 15x15 h8             | line 1 was left out as a title
            A1 T19                             | letter I
            gomocalc.com/#/h8 what now         | after the link
            (;PB[a]b])                         | unescaped
            (;B[hh]B[hh])                      | repeated move
            (;SZ[15];B[HH])                    | capitals
            (;XT[key])                         | no value
            (;RE[W+];B[hh];W[resign])          | resignation of O was left out
            (;B[hh])~];B[aa]C[old])            | after the tree
            (;B[hh])~Best wishes               | after the tree
            H8I9{C3D4}                         | two pairs of braces
            Piskvorky 9x9~1,1,5~2,2            | may be cut off
            Piskvorky 9x9~1,1,-5               | the time "-5"
            Piskvorky 9x9~1,1,0~ann~-1         | taken for the name of X
            Piskvorky 9x9~1,1,0~-1~2,Renju     | the winning seat
            Piskvorky 9x9~1,1,0~-1~0,Renju     | guessed from the league
            Piskvorky 9x9~1,1,0~-1~0,Pente     | unknown league "Pente"
            ann~bob~7,7,0~15                   | 15, a timeout,
            """)
    void whatMayBeMisreadIsWarnedOf(String text, String cause) {
        assertThat(GameRecord.parse(text.replace('~', '\n')))
                .last()
                .satisfies(record ->
                        assertThat(Sentences.of(record.problems())).anyMatch(warning -> warning.contains(cause)));
    }

    @ParameterizedTest
    @CsvSource({"50, 50", "51, 51", "80, 51"})
    void warningsStopAtFifty(int faults, int warnings) {
        String labels = IntStream.range(0, faults).mapToObj(i -> "[" + i + "]").collect(Collectors.joining());
        assertThat(Sentences.of(one("(;GM[4]SZ[9];B[aa]LB" + labels + ")").problems()))
                .hasSize(warnings)
                .last()
                .asString()
                .contains(faults > 50 ? "further warnings" : "49");
    }

    @ParameterizedTest
    @CsvSource({"19, '[X a1, O pass, X b2]'", "20, '[X a1, O t20, X b2]'"})
    void ttIsAPassOnlyWhereItIsOffTheBoard(int size, String plies) {
        assertThat(one("(;SZ[" + size + "];B[aa];W[tt];B[bb])").plies()).hasToString(plies);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r", "\r\n", "\n\r"})
    void anEscapedLineBreakVanishes(String lineBreak) {
        assertThat(one("(;SZ[9]C[a\\" + lineBreak + "b])").tree().comment()).isEqualTo("ab");
    }

    @Test
    void linesThatShareACellAreSeparateGames() {
        assertThat(GameRecord.parse("h8 i9\nh8 h9\nGame 3\n1. a1 a2\n1. b1 b2"))
                .hasSize(4)
                .allMatch(record ->
                        Sentences.of(record.problems()).stream().noneMatch(warning -> warning.contains("lines")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;RE[B+Draw])     | draw by adjudication
            (;RE[B+Draw by agreement]) | draw by adjudication
            h8 i9~Result: 1 - 0 | X wins by adjudication
            h8 i9~White wins  | O wins by adjudication
            [GameType "61,15"]~1. h8 h9 2. i8 black 3. i9 resign 1-0 | O wins by resignation
            (;RE[W+Five])     | O wins by adjudication
            (;RE[B+Three])    | X wins by adjudication
            (;RE[B+Forfeit])  | X wins by foul
            1. h8 i9 0-1      | O wins by adjudication
            h8 i9 ½-½         | draw by adjudication
            (;RE[Hoa\u0300])  | draw by adjudication
            (;RE[hòa])        | draw by adjudication
            (;RE[O tha\u0306\u0301ng]) | O wins by adjudication
            h8 i9 X thắng     | X wins by adjudication
            {[C5][a][b][后手胜];B(H,8);} | O wins by adjudication
            """)
    void resultsAreReadByWholeWords(String text, String result) {
        assertThat(one(text).result().orElseThrow()).hasToString(result);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            11:11, 0~8,8,0~2048~beta~-1    | 2048  | beta
            11:11, 0~8,8,0~alpha~42~0      | alpha | 42
            11:11, 0~8,8,0~1~2~-1          | 1     | 2
            11:11, 1~8,8,0~alpha~beta~0    | beta  | alpha
            0:11, 0~8,8,0~beta.exe~0       |       | beta.exe
            11:0, 1~8,8,0~alpha.exe~0      |       | alpha.exe
            """)
    void psqNamesFollowTheSeats(String rest, String x, String o) {
        GameRecord record = one("Piskvorky 15x15, " + rest);
        assertThat(record.tags().get(GameRecord.PLAYER_X)).isEqualTo(x);
        assertThat(record.tags().get(GameRecord.PLAYER_O)).isEqualTo(o);
        assertThat(record.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            61 | 1. h8 i9 2. j8 black 3. g7 g8             | bob | swap2 h8 i9 j8 take=x g7 g8
            61 | 1. h8 i9 2. j8 white 3. -- g7             | ann | swap2 h8 i9 j8 take=o g7
            61 | 1. h8 i9 2. j8 g7 3. g8 -- 4. black a1    | ann | swap2 h8 i9 j8 g7 g8 take=x a1
            61 | 1. h8 i9 2. j8 g7 3. g8 -- 4. white -- 5. a1 -- 6. b1 | bob | swap2 h8 i9 j8 g7 g8 take=o a1 b1
            61 | 1. h8 i9                                  | ann | swap2 h8 i9
            60 | 1. h8 i9 2. j8 g7                         | ann | none h8 i9 j8 g7
            """)
    void playOkNamesSeatsAndNotColours(int type, String moves, String ofX, String seated) {
        GameRecord record = one(
                "[Black \"ann\"]~[White \"bob\"]~[Result \"1-0\"]~[GameType \"" + type + ",15\"]~~" + moves + " 1-0");
        assertThat(record.tags()).containsEntry(GameRecord.PLAYER_X, ofX);
        assertThat(record.result().orElseThrow().winner()).contains(ofX.equals("ann") ? Side.X : Side.O);
        assertThat(record.replaySeated(RuleSet.STANDARD).orElseThrow()).hasToString("standard 15x15 opening=" + seated);
        assertThat(record.problems()).isEmpty();
        assertThat(one(record.format(Format.SGF))).isEqualTo(record);
    }

    @Test
    void playOkSurvivesAWebPageAndAWordProcessor() {
        String clean =
                "[Black \"ann\"]~[White \"bob\"]~[GameType \"61,15\"]~1. h8 i9 2. j8 g7 3. g8 -- 4. white -- 5. a1 1-0";
        assertThat(List.of(
                        clean.replace(' ', '\u00A0'),
                        clean.replace(" \"", " “").replace("\"]", "”]"),
                        clean.replace("--", "–")))
                .allSatisfy(pasted -> assertThat(one(pasted)).isEqualTo(one(clean)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "  a b c d~1 X . . .~2 . . O .~3 . X . .~O to move",
                "Puzzle 3~3 . X . .~2 . . O .~1 X . . .~  A B C D",
                "●┬┬┐~├┼○┤~└●┴┘~White to play",
                "+---------+~| x - - - |~| - - o - |~| - x - - |~+---------+",
                "=====~x...~..o.~.x..",
                "  0 1 2 3~~2 _ X _ _~~1 _ _ O _~~0 X _ _ _",
                "0 x...~1 ..o.~2 .x.."
            })
    void diagramsAreRecordsOfAPosition(String diagram) {
        assertThat(one(diagram).replay(RuleSet.CARO)).hasToString("caro 4x3 x=a1,b3 o=c2 first=o");
    }

    @Test
    void aDiagramMaySkipTheLetterI() {
        String diagram = "A B C D E F G H J K\n" + ". . . . . . . . X O\n" + ". . . . . . . . . .\n".repeat(2);
        assertThat(GameRecord.parse(diagram + diagram))
                .hasSize(2)
                .allSatisfy(record -> assertThat(record.replay(RuleSet.CARO)).hasToString("caro 10x3 x=i1 o=j1"));
        assertThat(Board.parse(RuleSet.CARO, diagram).at(8, 0)).isEqualTo(Mark.X);
    }

    private static byte[] hex(String bytes) {
        return HexFormat.of().parseHex(bytes.replace(" ", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ff52656e4c6962ff0300 ffffffffffffffffffff"})
    void renLibIsATreeWithCommentsAndLabels(String header) {
        GameRecord record =
                one(hex(header + "7800 6888 6108620d0a630000 5940 6901 0001 4100 0000 1143 0001 e9bb91e9a9ac0000"));
        GameNode centre = record.tree().children().get(0);
        assertThat(centre.children()).hasToString("[[X h8, O h7], [X h8, O i7]]");
        assertThat(centre.children().get(0).comment()).isEqualTo("a\nb\nc");
        assertThat(centre.labels()).isEqualTo(Map.of(Cell.parse("i7"), "A"));
        assertThat(centre.at(List.of(0, 1, 0)))
                .hasToString("[X h8, O i7, X pass]")
                .extracting(GameNode::labels)
                .isEqualTo(Map.of(Cell.parse("a2"), "黑马"));
        assertThat(record.moves()).hasToString("[X h8, O h7, X i6]");
        assertThat(record.problems()).isEmpty();
    }

    @Test
    void bytesAfterARenLibTreeAreWarnedOf() {
        GameRecord record = one(hex("ff52656e4c6962ff0300 ffffffffffffffffffff 7840 1234"));
        assertThat(record.moves()).hasToString("[X h8]");
        assertThat(Sentences.of(record.problems())).singleElement().asString().contains("from byte 22");
    }

    @Test
    void binaryFilesMustFitWhole() {
        assertThat(one(hex("027063")).moves()).hasToString("[X h8, O j7]");
        assertThat(one(hex("0a 70616263646566676869")).moves()).hasSize(10);
        assertThat(one("\nh8 i9,j10\r".getBytes(UTF_8)).moves()).isEqualTo(MOVES);

        for (String damaged : List.of(
                "037063",
                "02706364",
                "027070",
                "7800 68",
                "ff52656e4c6962ff0300 ffffffffffffffffffff 7800",
                "ff52656e4c6962ff0300 ffffffffffffffffffff 7040")) {
            assertThatThrownBy(() -> one(hex(damaged))).as(damaged).isInstanceOf(RecordException.class);
        }
    }

    @Test
    void renLibsTextBoardIsOneGame() {
        String board =
                "X=Black   O=White~  A B C~3 . . . 3~2 . X . 2~1 O . . 1~  A B C~----- Text Board -----~A note~1 B2     2 A1";
        assertThat(GameRecord.parse((board + "~" + board).replace('~', '\n'))).hasSize(2);
        assertThat(one(board).replay(RuleSet.CARO)).hasToString("caro 3x3 b2 a1");
        assertThat(one(board).tree().at(List.of(0, 0)).comment()).isEqualTo("A note");
        assertThatThrownBy(() -> one(board + "~3 C3")).hasMessageContaining("not its stones");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                TEXT,
                SGF,
                PSQ,
                "(;B[hi])",
                "(;SZ[9];B[aa]C[x])",
                "1. h8 i9 1-0\n",
                "[GameType \"60,15\"]\n1. h8 1-0\n",
                "{[C5][a][b][];B(H,8)}",
                "https://gomocalc.com/#/h8\n",
                "x..\n...\n...\nO to move\n"
            })
    void aRecordComesWithoutWaitingForTheNext(String record) {
        InputStream silence = new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("the reader waits for more");
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                return read();
            }
        };
        InputStream pipe = new SequenceInputStream(new ByteArrayInputStream(record.getBytes(UTF_8)), silence);
        assertThat(GameRecord.stream(pipe, damage -> {}).findFirst()).contains(one(record));
    }
}
