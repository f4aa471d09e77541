package io.github.caro4j.opening;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The 26 named openings of Renju, each of which is a pattern of three stones. In the direct openings, D1 to D13, the
 * second stone is directly beside the first. In the indirect openings, I1 to I13, it is diagonally next to the first.
 *
 * <p>The cells below count rows from the top. Renju books count rows from the bottom, so they print the second stone as
 * h9 or i9.
 *
 * @since 1.1
 */
public enum RenjuOpening {
    /** Kansei: h8 h7 h6. */
    D1("Kansei", "h7 h6"),
    /** Keigetsu: h8 h7 i6. */
    D2("Keigetsu", "h7 i6"),
    /** Sosei: h8 h7 j6. */
    D3("Sosei", "h7 j6"),
    /** Kagetsu: h8 h7 i7. */
    D4("Kagetsu", "h7 i7"),
    /** Zangetsu: h8 h7 j7. */
    D5("Zangetsu", "h7 j7"),
    /** Ugetsu: h8 h7 i8. */
    D6("Ugetsu", "h7 i8"),
    /** Kinsei: h8 h7 j8. */
    D7("Kinsei", "h7 j8"),
    /** Shogetsu: h8 h7 h9. */
    D8("Shogetsu", "h7 h9"),
    /** Kyugetsu: h8 h7 i9. */
    D9("Kyugetsu", "h7 i9"),
    /** Shingetsu: h8 h7 j9. */
    D10("Shingetsu", "h7 j9"),
    /** Zuisei: h8 h7 h10. */
    D11("Zuisei", "h7 h10"),
    /** Sangetsu: h8 h7 i10. */
    D12("Sangetsu", "h7 i10"),
    /** Yusei: h8 h7 j10. */
    D13("Yusei", "h7 j10"),
    /** Chosei: h8 i7 j6. */
    I1("Chosei", "i7 j6"),
    /** Kyogetsu: h8 i7 j7. */
    I2("Kyogetsu", "i7 j7"),
    /** Kosei: h8 i7 j8. */
    I3("Kosei", "i7 j8"),
    /** Suigetsu: h8 i7 j9. */
    I4("Suigetsu", "i7 j9"),
    /** Ryusei: h8 i7 j10. */
    I5("Ryusei", "i7 j10"),
    /** Ungetsu: h8 i7 i8. */
    I6("Ungetsu", "i7 i8"),
    /** Hogetsu: h8 i7 i9. */
    I7("Hogetsu", "i7 i9"),
    /** Rangetsu: h8 i7 i10. */
    I8("Rangetsu", "i7 i10"),
    /** Gingetsu: h8 i7 h9. */
    I9("Gingetsu", "i7 h9"),
    /** Myojo: h8 i7 h10. */
    I10("Myojo", "i7 h10"),
    /** Shagetsu: h8 i7 g9. */
    I11("Shagetsu", "i7 g9"),
    /** Meigetsu: h8 i7 g10. */
    I12("Meigetsu", "i7 g10"),
    /** Suisei: h8 i7 f10. */
    I13("Suisei", "i7 f10");

    private static final int SIZE = 15;

    private final String title;
    private final String afterCentre;

    RenjuOpening(String title, String afterCentre) {
        this.title = title;
        this.afterCentre = afterCentre;
    }

    /** {@return the Japanese name in Latin letters, such as {@code Kagetsu}} */
    public String title() {
        return title;
    }

    /**
     * {@return the opening that the first three moves of a game make, in any rotation or reflection} The result is
     * empty unless the game starts on a board without stones, X plays the first stone on (width / 2, height / 2), and
     * the next two stones are within the 3x3 and 5x5 squares around that cell. A pass among the first three moves also
     * gives an empty result.
     *
     * @param game any game, under any rules
     */
    public static Optional<RenjuOpening> of(Game game) {
        Board start = requireNonNull(game, "game is null").history().start();
        List<Cell> stones = new ArrayList<>();
        for (Ply ply : game.history().plies().subList(0, Math.min(3, game.ply()))) {
            if (ply instanceof Move move) {
                stones.add(new Cell(
                        move.cell().x() - start.width() / 2 + SIZE / 2,
                        move.cell().y() - start.height() / 2 + SIZE / 2));
            }
        }
        return start.stoneCount() > 0 || start.sideToMove() != Side.X
                ? Optional.empty()
                : Stream.of(values()).filter(opening -> opening.matches(stones)).findFirst();
    }

    private boolean matches(List<Cell> stones) {
        List<Cell> own = Cell.parseAll("h8 " + afterCentre);
        return Stream.of(Symmetry.values())
                .anyMatch(symmetry -> own.stream()
                        .map(cell -> symmetry.apply(cell, SIZE, SIZE))
                        .collect(Collectors.toList())
                        .equals(stones));
    }
}
