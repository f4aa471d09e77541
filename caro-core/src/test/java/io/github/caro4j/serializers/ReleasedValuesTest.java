package io.github.caro4j.serializers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.format.Problem;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Reads the JSON and the serialized bytes that each release wrote. No release before 2.0.0 had serializable values. */
class ReleasedValuesTest {
    @ParameterizedTest(name = "{1}")
    @CsvFileSource(
            resources = {"/stored/2.0.0.tsv", "/stored/3.0.0.tsv"},
            delimiter = '\t',
            quoteCharacter = '`')
    void aReleasedValueStillReads(Class<?> type, String json, String base64) throws Exception {
        assertThat(deserialize(base64, new ArrayList<>())).isEqualTo(new ObjectMapper().readValue(json, type));
    }

    /** On Android's class files, this shows that a JVM can read what an app writes. */
    @ParameterizedTest(name = "{1}")
    @CsvFileSource(
            resources = {"/stored/2.0.0.tsv", "/stored/3.0.0.tsv"},
            delimiter = '\t',
            quoteCharacter = '`')
    void aValueIsWrittenInTheReleasedForm(Class<?> type, String json, String base64) throws Exception {
        List<String> released = new ArrayList<>();
        Object value = deserialize(base64, released);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        List<String> current = new ArrayList<>();
        assertThat(deserialize(Base64.getEncoder().encodeToString(bytes.toByteArray()), current))
                .isEqualTo(value);
        assertThat(current).isNotEmpty().isEqualTo(released);

        ObjectMapper mapper = new ObjectMapper();
        if (type == GameRecord.class) {
            // The writer of SGF is free to add properties.
            assertThat(mapper.writeValueAsString(value)).startsWith("\"(;FF[4]");
        } else {
            assertThat(mapper.writeValueAsString(value)).isEqualTo(json);
        }
    }

    @Test
    void aReleasedProblemStillReads() throws Exception {
        try (InputStream in = getClass().getResourceAsStream("/stored/2.0.0-problem.base64")) {
            Problem problem = (Problem) deserialize(new String(in.readAllBytes(), UTF_8).strip(), new ArrayList<>());
            assertThat(problem.kind()).isEqualTo(Problem.Kind.OTHER_GAME);
            assertThat(problem.line()).hasValue(1);
            assertThat(problem.detail()).isEqualTo("3");
            assertThat(problem.toString()).contains("another game");
        }
    }

    /**
     * A JVM ignores the serialVersionUID of a record. Android turns records into plain classes and does compare it, so
     * this stream demands that each of our classes declares the value that the bytes carry. It also adds the name and
     * the fields of each class in the bytes to the list.
     */
    private static Object deserialize(String base64, List<String> classes) throws IOException, ClassNotFoundException {
        return new ObjectInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(base64))) {
            @Override
            protected Class<?> resolveClass(ObjectStreamClass written) throws IOException, ClassNotFoundException {
                classes.add(written.getName() + Arrays.toString(written.getFields()));
                Class<?> type = super.resolveClass(written);
                if (!Enum.class.isAssignableFrom(type)) {
                    assertThat(type).hasDeclaredFields("serialVersionUID");
                    assertThat(ObjectStreamClass.lookup(type).getSerialVersionUID())
                            .isEqualTo(written.getSerialVersionUID());
                }
                return type;
            }
        }.readObject();
    }
}
