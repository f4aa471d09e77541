package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The choices of the New game dialog. Under an opening rule, the player who holds X places the first stone.
 *
 * @param computer null if two people play
 */
public record Setup(
        RuleSet rules,
        OpeningRule opening,
        int columns,
        int rows,
        int walls,
        @Nullable Computer computer,
        TimeControl clock) {
    public static final Skill GENTLE = new Skill(3);
    public static final Setup USUAL =
            new Setup(RuleSet.CARO, OpeningRule.NONE, 15, 15, 0, new Computer(GENTLE, Side.O), TimeControl.none());

    /** Throws an {@link IllegalArgumentException} if no game can start with these choices. */
    public Setup {
        SeatedGame.start(opening, Board.empty(rules, columns, rows));
        if (walls < 0 || walls > columns * rows / 5) {
            throw new IllegalArgumentException(walls + " walls are not from 0 to a fifth of the cells");
        }
    }

    /** Returns the setup that the player chose last. Release 1.1 stored it without the clock. */
    public static Setup in(Settings settings) {
        return settings.get("setup", text -> {
                    String[] parts = text.split(",", 7);
                    return new Setup(
                            RuleSet.named(parts[0]),
                            OpeningRule.valueOf(parts[1]),
                            Integer.parseInt(parts[2]),
                            Integer.parseInt(parts[3]),
                            Integer.parseInt(parts[4]),
                            Computer.parse(parts[5]).orElse(null),
                            parts.length > 6 ? TimeControl.parse(parts[6]) : TimeControl.none());
                })
                .orElse(USUAL);
    }

    public void keepIn(Settings settings) {
        settings.set(
                "setup",
                rules + "," + opening + "," + columns + "," + rows + "," + walls + "," + computer + "," + clock);
    }

    /** Returns this setup with another strength for the computer. A game between two people stays as it is. */
    public Setup against(Skill skill) {
        Computer changed = computer == null ? null : new Computer(skill, computer.side());
        return new Setup(rules, opening, columns, rows, walls, changed, clock);
    }

    /** Returns the computer's strength, or a gentle one if two people play. */
    public Skill skill() {
        return computer == null ? GENTLE : computer.skill();
    }

    /** Makes the document of a new game. Under an opening rule, the board is square and has no walls. */
    public Document newGame(Random random) {
        Board.Builder start = Board.builder(rules, columns, rows);
        random.ints(0, columns * rows)
                .distinct()
                .limit(walls)
                .forEach(cell -> start.put(new Cell(cell % columns, cell / columns), Mark.WALL));
        SeatedGame game = SeatedGame.start(opening, start.build());
        GameRecord record = opening == OpeningRule.NONE ? GameRecord.of(game.game()) : GameRecord.of(game);
        // The tags of a room's record give its time control.
        return new Document(record, rules)
                .withTags(GameRecord.of(Room.open(game, clock, Instant.EPOCH)).tags())
                .withTags(Map.of(Computer.TAG, Objects.toString(computer, "")));
    }
}
