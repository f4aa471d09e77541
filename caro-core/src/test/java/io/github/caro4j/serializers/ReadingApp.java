package io.github.caro4j.serializers;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.opening.SeatAction;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/**
 * An app that only reads serialized values and never creates one. R8 would remove their classes as unused, if the rules
 * in the jar did not keep them. The script .ci/android shrinks this app and runs it.
 */
final class ReadingApp {
    private ReadingApp() {}

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Path released = Path.of(args[0]);
        String read = ((Game) read(released, "Game")).ply() + " " + ((Cell) read(released, "Cell")).y() + " "
                + SeatAction.class.cast(read(released, "SeatAction$Take"));
        if (!read.equals("1 3 take=x")) {
            throw new AssertionError(read);
        }
    }

    private static Object read(Path released, String type) throws IOException, ClassNotFoundException {
        String line = Files.readAllLines(released).stream()
                .filter(row -> row.contains("." + type + "\t"))
                .findFirst()
                .orElseThrow();
        byte[] bytes = Base64.getDecoder().decode(line.substring(line.lastIndexOf('\t') + 1));
        return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
    }
}
