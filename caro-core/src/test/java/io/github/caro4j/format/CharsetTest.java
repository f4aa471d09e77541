package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CharsetTest {
    @TempDir
    Path folder;

    private Path file(String text, String charset) throws IOException {
        return Files.write(folder.resolve("game"), text.replace('~', '\n').getBytes(Charset.forName(charset)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;SZ[9]~PB[Müller];B[aa])           | ISO-8859-1 | 2
            (;CA[UTF-8]~~PB[黑方];B[aa])         | GBK        | 3
            (;PB[淺];B[aa])                     | GBK        | 1
            Ván 1~a1 b2                         | ISO-8859-1 | 1
            Piskvorky 9x9~1,1,0~Jörg~b          | ISO-8859-1 | 3
            {[C5][甲][乙][先手胜];B(A,1)}         | GBK        | 1
            a1 b2 c3                            | UTF-16LE   | 1
            (;SZ[9];B[aa])                      | UTF-16BE   | 1
            """)
    void bytesThatDoNotFitAreRefusedUntilTheirCharsetIsGiven(String text, String charset, int line) throws IOException {
        Path file = file(text, charset);
        RecordException refusal = catchThrowableOfType(RecordException.class, () -> GameRecord.read(file));
        assertThat(refusal.problem().kind()).isEqualTo(Problem.Kind.CHARSET);
        assertThat(refusal.problem().line()).hasValue(line);
        assertThat(refusal).hasMessageContainingAll("UTF-8", "--charset", "GameRecord.read");
        assertThat(GameRecord.read(file, Charset.forName(charset)))
                .isEqualTo(GameRecord.parse(text.replace('~', '\n')));
    }

    @Test
    void aMarkOrAGivenCharsetOverridesTheDeclaration() throws IOException {
        assertThat(GameRecord.read(file("\uFEFF(;CA[gbk]PB[黑😀𐀀])", "UTF-8"))
                        .get(0)
                        .tags())
                .containsValue("黑😀𐀀");
        assertThat(GameRecord.read(file("(;CA[gbk]PB[Lê])", "UTF-8"), UTF_8)
                        .get(0)
                        .tags())
                .containsValue("Lê");
    }

    @Test
    void noGameOfAMixedArchiveIsReadInAnothersCharset() {
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        archive.writeBytes("(;CA[KOI8-R]PB[Иван])(;PB[Bob])".getBytes(Charset.forName("KOI8-R")));
        archive.writeBytes("(;CA[UTF-8]PB[Lê])(;PB[Nguyễn])(;PB[Ann])".getBytes(UTF_8));
        List<RecordException> skipped = new ArrayList<>();
        assertThat(GameRecord.stream(new ByteArrayInputStream(archive.toByteArray()), skipped::add))
                .map(record -> record.tags().get("PB"))
                .containsExactly("Иван", "Bob", "Ann");
        assertThat(skipped).hasSize(2).allMatch(refusal -> refusal.problem().kind() == Problem.Kind.CHARSET);
    }

    @Test
    void aCommentThatWasCutInsideACharacterIsRepairedOnlyIfTheCharsetIsGiven() throws IOException {
        Path file = Files.write(folder.resolve("a.lib"), HexFormat.of().parseHex("7800" + "6848badac200"));
        assertThatThrownBy(() -> GameRecord.read(file)).hasMessageContaining("charset");
        GameRecord record = GameRecord.read(file, Charset.forName("GB18030")).get(0);
        assertThat(record.tree().at(List.of(0, 0)).comment()).isEqualTo("黑\uFFFD");
        assertThat(record.problems()).singleElement().asString().contains("byte 4", "h7", "GB18030");

        record = GameRecord.read(file("(;SZ[9]~;B[aa]C[caf\u00C3])", "ISO-8859-1"), UTF_8)
                .get(0);
        assertThat(record.tree().at(List.of(0)).comment()).isEqualTo("caf\uFFFD");
        assertThat(record.problems())
                .map(problem -> problem.kind() + " " + problem.line().getAsInt())
                .containsExactly("CHARSET 2");
    }

    @Test
    void anArchiveMustBeUnpacked() throws IOException {
        Path file = folder.resolve("games.rif.gz");
        try (GZIPOutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write("<database/>".getBytes(UTF_8));
        }
        assertThatThrownBy(() -> GameRecord.read(file)).hasMessageContaining("unpacked");
        assertThatThrownBy(() -> GameRecord.read(file, UTF_8)).hasMessageContaining("unpacked");
    }

    @Test
    void aLibrarysCommentsAreAsStrict() throws IOException {
        Path file = Files.write(folder.resolve("a.lib"), HexFormat.of().parseHex("7848badac2ed0000"));
        assertThatThrownBy(() -> GameRecord.read(file)).hasMessageContaining("charset");
        assertThat(GameRecord.read(file, Charset.forName("GBK"))
                        .get(0)
                        .tree()
                        .at(List.of(0))
                        .comment())
                .isEqualTo("黑马");
    }
}
