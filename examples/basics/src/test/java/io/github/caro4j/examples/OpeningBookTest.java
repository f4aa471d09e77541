package io.github.caro4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Symmetry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.api.parallel.Resources;

class OpeningBookTest {
    @Test
    @ResourceLock(Resources.SYSTEM_OUT)
    void mirroredGamesOfAFileAreCountedTogether(@TempDir Path folder) throws IOException {
        // The first three games are one opening in three orientations. Only the other opening occurs twice as it is.
        // The games of Renju must not be counted.
        Path file = Files.writeString(folder.resolve("games.txt"), """
                caro 15x15 h8 i10 h9
                caro 15x15 h8 g10 h9
                caro 15x15 h8 j9 i8
                caro 15x15 h8 i6 a1
                caro 15x15 h8 i6 a1
                renju 15x15 h8 i6 a1
                renju 15x15 h8 i6 a1
                """);
        PrintStream before = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            OpeningBook.main(new String[] {file.toString(), "caro 15x15 h8 i6"});
        } finally {
            System.setOut(before);
        }
        assertThat(printed.toString(StandardCharsets.UTF_8).lines()).containsExactly("h7");
    }

    @Test
    void aMoveIsFoundOnEveryImageOfARectangularBoard() {
        Game game = Game.parse("caro 12x7 b3 pass k2");
        OpeningBook book = new OpeningBook();
        book.add(game);
        Board board = game.undo().board();
        for (Symmetry symmetry : Symmetry.values()) {
            assertThat(book.mostPopular(board.transform(symmetry))).contains(symmetry.apply(Cell.parse("k2"), 12, 7));
        }
        assertThat(book.mostPopular(game.goTo(1).board())).isEmpty();
    }
}
