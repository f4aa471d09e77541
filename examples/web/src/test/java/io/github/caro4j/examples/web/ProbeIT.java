package io.github.caro4j.examples.web;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.javalin.Javalin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

class ProbeIT {
    private static final String RENJU = "renju 15x15 x=h8,i8,g9,g10,b2,c2,d2,f2,g2,m4,m5,m6,j7,k7,l7 o=a15,c15";

    private static final Map<String, List<String>> QUESTIONS = Map.of(
            "perft",
                    List.of("caro 5x5 a1 a2 b1 b2 c1 c2 d1 d2", "renju 7x7 x=c4,d4,e2,e3 o=a1", "omok 6x6 c3 a1 d3 f6"),
            "hash",
                    List.of(
                            "caro 15x15 h8 i9 a1",
                            "freestyle 128x40 a1 z30 aa2",
                            RENJU,
                            "caro 15x15 h8 h8",
                            "caro 999x9",
                            "nonsense"),
            "fouls", List.of(RENJU, RENJU.replace("renju", "omok"), RENJU.replace("15x15", "40x40")),
            "room",
                    List.of(
                            "caro 15x15 opening=swap2",
                            "renju 15x15 opening=soosyrv-8",
                            "renju 15x15 opening=taraguchi-10"),
            "record",
                    List.of(
                            "(;FF[4]GM[4]SZ[15]RU[Cờ Caro]PB[Ánh]PW[小明]DT[2026-01-02]RE[B+R];B[hh]C[a \\] b]BL[12.5](;W[ii]LB[aa:A])(;W[gg]))",
                            "1. h8 i9 2. j10 {good}\u00a0k11 3. G7 1-0",
                            "黑：Ｈ８ 白：Ｉ９ 黑胜",
                            "Đen h8, trắng i9, hòa",
                            "h8i9j10",
                            "<?xml version='1.0'?><database><player id='1' name='L&#234; &amp; An'/><tournament id='2' start='2024.2.9'/><game black='1' tournament='2' bresult='1.0'><move>h8 i9</move><info><![CDATA[a<b]]></info></game></database>",
                            "[Size \"19x19\"][Rules \"house:3up\"][White \"a\"][Black \"b\"][Date \"20230229\"]\nh8 a1 i8 a3 j8 0-1",
                            "(;GM[11]RU[Renju]RE[Void];B[hh]XS[1.25])",
                            "1... h8",
                            "caro 15x15 h8 i9\nrenju 15x15 h8 h9 pass",
                            "Piskvorky 20x20, 11:11, 0\n10,10,5\n11,11,7\n9,10,0\nfirst.zip\nsecond.zip\n-1\n",
                            "[Event \"?\"]\n[Black \"a\"]\n[White \"b\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. j10 white 3. -- g7 1-0",
                            "{h8 i8}{h9}",
                            "15\n15\n2\n7 7\n8 8\n",
                            "7,7 8,8 9,7",
                            "putpos h8i9",
                            "X . . . .\n. O . . .\n. . X . .\n. . . . .\n. . . . .",
                            "(;B[hh]",
                            ""),
            "picture", List.of("caro 9x9 a1 a2 b1 b2 c1 c2 d1 d2 e1"),
            "solver",
                    List.of(
                            "freestyle 15x15 x=a1,b1,c1,d2,d3,e4,f4 o=o15",
                            "caro 15x15 h8 a1 i8 o1 j9 a15 j10 o15",
                            RENJU),
            "engine",
                    List.of(
                            "caro 15x15",
                            "freestyle 20x20",
                            "renju 15x15",
                            "omok 15x15",
                            "caro-exact-edge 11x11",
                            "caro-edge 15x15",
                            "caro-overline 15x15"),
            "review", List.of("caro 15x15 h8 i9 h9 a1 h10 o1 h7 o15 h6"));

    @Test
    void theBrowserAnswersAsTheJvmDoes() {
        compare(QUESTIONS);
    }

    /** The sentences come from files in the jar, which TeaVM must be told to include. */
    @Test
    void theBrowserExplainsAsTheJvmDoes() {
        compare(Map.of("explain", List.of(RENJU, "caro+second-stone-away-2 9x9 e5 a1", "caro 9x9 c5 a1 d5 i1 e5")));
    }

    /** The browser has another engine for regular expressions, on which the readers lean. */
    @Test
    void theBrowserReadsRealRecordsAsTheJvmDoes() throws IOException {
        Path records = Path.of(System.getProperty("caro.referenceData"), "records");
        assumeTrue(Files.isDirectory(records), "there is no reference data");
        List<String> texts = new ArrayList<>(List.of("h8 i9"));
        try (Stream<Path> files = Files.walk(records)) {
            for (Path file : files.filter(path -> path.toString().matches(".*(\\.(txt|sgf|rec|sav)|1\\.psq)"))
                    .toList()) {
                texts.add(new String(Files.readAllBytes(file), java.nio.charset.StandardCharsets.UTF_8));
            }
        }
        compare(Map.of("record", texts));
    }

    private static void compare(Map<String, List<String>> questions) {
        Javalin host = Browser.staticHost("/probe", "/");
        try (Browser browser = Browser.of(Browser.Kind.CHROMIUM)) {
            browser.driver.get("http://127.0.0.1:" + host.port() + "/classes.wasm-runtime.js");
            SoftAssertions.assertSoftly(softly -> questions.forEach((topic, inputs) -> {
                softly.assertThat(Probe.answer(topic, inputs.get(0))).doesNotStartWith("refused");
                for (String input : inputs) {
                    softly.assertThat(browser.probe(topic, input))
                            .as("%s of %s", topic, input)
                            .isEqualTo(Probe.answer(topic, input));
                }
            }));
        } finally {
            host.stop();
        }
    }
}
