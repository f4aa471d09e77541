package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.RuleSet;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a file holds besides its moves, as SGF shows it. A tilde is a line break. */
class AnnotationsTest {
    private static GameRecord one(String text) {
        return GameRecord.parse(text.replace('~', '\n')).get(0);
    }

    private static GameRecord one(byte[] bytes) {
        return GameRecord.stream(new ByteArrayInputStream(bytes), damage -> {})
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. h8 { good } i9 {bad}                    | ;B[hh]C[good];W[ii]C[bad])
            1. h8 {a~b~c} (d) {e} i9                   | ;B[hh]C[a~b~c~d~e];W[ii])
            h8 (forced) i9                             | ;B[hh]C[forced];W[ii])
            h8! i9?? j10!? k11?!                       | ;B[hh]TE[1];W[ii]BM[2];B[jj]IT[];W[kk]DO[])
            {[C5][a][b][];B(H,8)MARK[-1];W(I,9)MARK[2]} | ;B[hh]BM[1];W[ii]TE[2])
            Piskvorky 15x15~8,8,0~9,9,1500~10,10,0     | ;B[hh]XS[0];W[ii]XS[1.5];B[jj]XS[0])
            Piskvorky 15x15~8,8,1~9,9,0                | ;B[hh]XS[0.001];W[ii]XS[0])
            Piskvorky 15x15~8,8,0~9,9,0                | ;B[hh];W[ii])
            (;Black[hh];White[ii]Comment[x])           | ;B[hh];W[ii]C[x])
            (;XO[other program];B[hh])                 | XO[other program]~;B[hh])
            """)
    void remarksStayWithTheirMoves(String text, String end) {
        assertThat(one(text).format(Format.SGF).strip()).endsWith(end.replace('~', '\n'));
    }

    @Test
    void renLibKeepsItsMarksAndItsOldComments() {
        GameRecord record = one(HexFormat.of().parseHex("7810" + "6860" + "616263e4"));
        assertThat(record.format(Format.SGF)).contains(";B[hh]MA[hh];W[hg]C[abcd])");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {[C5][a}][b][][2020][Cup];B(H,8)}          | PB=a} PW=b DT=2020 EV=Cup
            ann~bob~7,7,0~0                            | PB=ann PW=bob
            [Event "Cup"]~[Round "-"]~[Room "7"]~1. h8 | EV=Cup Room=7
            [Black "a"][White "b"][Site "PlayOK"][BlackElo "1"][WhiteElo "2"]~1. h8 i9 2. j8 black 1-0 | PB=b PW=a BR=2 WR=1 PC=PlayOK
            [Black "a"][White "b"][Site "club"]~1. h8 i9 2. j8 1-0 | PB=a PW=b PC=club
            (;PB[ ]PB[a])                              | PB=a
            """)
    void tagsAreRead(String text, String tags) {
        assertThat(one(text).tags().entrySet()).map(Map.Entry::toString).containsExactlyInAnyOrder(tags.split(" "));
    }

    @Test
    void playOkPlaysTheStandardRule() {
        assertThat(one("[GameType \"61,15\"]~1. h8 1-0").rules()).contains(RuleSet.STANDARD);
        assertThat(one("[Result \"1-0\"]~1. h8 1-0").rules()).isEmpty();
    }

    @Test
    void utf32IsKnownByItsMark() {
        String text = "\uFEFF(;PB[Lê];B[hh])";
        assertThat(one(text.getBytes(Charset.forName("UTF-32LE")))).isEqualTo(one(text.getBytes(UTF_8)));
    }
}
