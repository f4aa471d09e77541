/** Caro, Gomoku and Renju. Start at {@link io.github.caro4j.Game}. */
@SuppressWarnings("module") // The "opens" clauses name Jackson's modules, which may be absent.
module io.github.caro4j {
    // These annotations are optional. They are not required transitively, because users would then need both libraries
    // to compile.
    requires static org.jspecify;
    requires static com.fasterxml.jackson.annotation;

    exports io.github.caro4j;
    exports io.github.caro4j.engine;
    exports io.github.caro4j.format;
    exports io.github.caro4j.gomocup;
    exports io.github.caro4j.opening;
    exports io.github.caro4j.picture;
    exports io.github.caro4j.room;
    exports io.github.caro4j.study;
    exports io.github.caro4j.text;

    // Jackson calls private methods in these packages to write and read the stored text of a value.
    opens io.github.caro4j to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens io.github.caro4j.format to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
    opens io.github.caro4j.opening to
            com.fasterxml.jackson.databind,
            tools.jackson.databind;
}
