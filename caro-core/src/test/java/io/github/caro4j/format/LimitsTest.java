package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Jvm;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static InputStream repeated(String head, String body, long times, String tail) {
        byte[] block = body.repeat(1000).getBytes(UTF_8);
        List<InputStream> parts = new ArrayList<>(List.of(new ByteArrayInputStream(head.getBytes(UTF_8))));
        for (long i = 0; i < times / 1000; i++) {
            parts.add(new ByteArrayInputStream(block));
        }
        parts.add(new ByteArrayInputStream(tail.getBytes(UTF_8)));
        return new SequenceInputStream(Collections.enumeration(parts));
    }

    @Test
    void deepNestingNeedsNoStack() {
        String text = "(;SZ[15]" + "(;B[aa]".repeat(100_000) + ")".repeat(100_001);
        assertThat(GameRecord.parse(text).get(0).moves()).hasSize(100_000);
    }

    @Test
    void hugeInputsFitASmallHeap() throws IOException, InterruptedException {
        Process child = new ProcessBuilder(Jvm.command(LimitsTest.class, "-Xmx64m"))
                .redirectErrorStream(true)
                .start();
        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8).lines())
                .containsExactly(
                        "1000000 []",
                        "1 [line 1: the record is larger than 16 MiB]",
                        "1 [line 1: the record is larger than 16 MiB]",
                        "1 [line 1: the record is larger than 16 MiB]",
                        "1 [line 1: the record is larger than 16 MiB]");
        assertThat(child.waitFor()).isZero();
    }

    public static void main(String[] args) {
        for (InputStream in : List.of(
                repeated("", "(;SZ[15];B[hh];W[ii])\n", 1_000_000, ""),
                repeated("(;C[", "x", 17 << 20, "])(;B[aa])"),
                repeated("(;", ";B[aa]", 3 << 20, ")(;B[aa])"),
                repeated("Piskvorky 9x9\n", "1,1,1000\n", 2 << 20, "Piskvorky 9x9\n"),
                repeated("caro 9x9", " a1", 6 << 20, "\ncaro 9x9"))) {
            List<String> skipped = new ArrayList<>();
            long count = GameRecord.stream(in, e -> skipped.add(e.getMessage())).count();
            System.out.println(count + " " + skipped);
        }
    }
}
