/** Caro, Gomoku and Renju. Start at {@link io.github.caro4j.Game}. */
module io.github.caro4j {
    // Not transitive, or users would need JSpecify to compile. Public signatures that use it suppress "exports".
    requires static org.jspecify;

    // For RenjuNet alone.
    requires java.xml;

    exports io.github.caro4j;
    exports io.github.caro4j.engine;
    exports io.github.caro4j.format;
    exports io.github.caro4j.gomocup;
    exports io.github.caro4j.opening;
    exports io.github.caro4j.picture;
}
