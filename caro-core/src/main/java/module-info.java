/** Caro, Gomoku and Renju. Start at {@link io.github.caro4j.Game}. */
@SuppressWarnings("module") // Jackson need not be there.
module io.github.caro4j {
    // Not transitive, or users would need JSpecify to compile. Public signatures that use it suppress "exports".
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

    // Some values keep their stored text out of the public API.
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
