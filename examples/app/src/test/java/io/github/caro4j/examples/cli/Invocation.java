package io.github.caro4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.examples.cli.options.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** One run of the command line, in this JVM. */
record Invocation(int code, String out, String err) {
    static Invocation of(String input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, false);
        int code = Caro.run(console, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        assertThat(err.toString(UTF_8)).doesNotContain("\tat ");
        return new Invocation(code, out.toString(UTF_8), err.toString(UTF_8));
    }
}
