package io.github.caro4j.serializers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Game;
import io.github.caro4j.Jvm;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Jackson can reach the private members that it needs only if the module opens their packages. */
class ModulePathTest {
    @Test
    void theSerializersWorkOnTheModulePath() throws IOException, InterruptedException {
        String classPath = System.getProperty("java.class.path");
        String modules = Stream.concat(
                        Stream.of(Jvm.classes().toString()),
                        Stream.of(classPath.split(File.pathSeparator))
                                .filter(jar -> jar.matches(".*jackson-[^/\\\\]*")))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = Jvm.command(OnTheModulePath.class, "-Xmx128m");
        command.addAll(1, List.of("-p", modules, "--add-modules", "ALL-MODULE-PATH"));
        Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8).strip())
                .isEqualTo("module io.github.caro4j");
    }

    static final class OnTheModulePath {
        public static void main(String[] args) throws IOException, ClassNotFoundException {
            for (Object value : SerializersTest.values()) {
                new SerializersTest().aValueComesBackEqual(value);
            }
            System.out.println(Game.class.getModule());
        }
    }
}
