package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.TimeControl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** What the new-game dialog asks for. Under an opening rule, whoever holds X places the first stone. */
public record Setup(
        RuleSet rules,
        OpeningRule opening,
        int columns,
        int rows,
        int walls,
        @Nullable Computer computer,
        TimeControl clock) {
    public static final List<RuleSet> RULES = RuleSet.presets();
    public static final int SHORTEST_SIDE = 5;
    public static final int LONGEST_SIDE = 128;
    public static final Skill GENTLE = new Skill(3);
    public static final Setup USUAL =
            new Setup(RuleSet.CARO, OpeningRule.NONE, 15, 15, 0, new Computer(GENTLE, Side.O), TimeControl.none());

    /** Throws if no game can start so. */
    public Setup {
        if (!RULES.contains(rules)
                || Math.min(columns, rows) < SHORTEST_SIDE
                || Math.max(columns, rows) > LONGEST_SIDE
                || walls < 0
                || walls > mostWalls(columns, rows)) {
            throw new IllegalArgumentException(
                    "no such game: " + rules + " " + columns + "x" + rows + ", " + walls + " walls");
        }
        if (opening != OpeningRule.NONE) {
            SeatedGame.start(opening, rules, columns);
        }
    }

    /** The last one that was chosen. */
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

    /** With the same sides. Between two people it stays as it is. */
    public Setup against(Skill skill) {
        return new Setup(
                rules,
                opening,
                columns,
                rows,
                walls,
                computer == null ? null : new Computer(skill, computer.side()),
                clock);
    }

    public static int mostWalls(int columns, int rows) {
        return columns * rows / 5;
    }

    /** An opening rule takes a square board with no walls. */
    public Document newGame(Random random) {
        Board empty = Board.empty(rules, columns, rows);
        List<Cell> cells = new ArrayList<>(empty.cells(Mark.EMPTY));
        Collections.shuffle(cells, random);
        Board.Builder builder = empty.toBuilder();
        cells.subList(0, walls).forEach(cell -> builder.put(cell, Mark.WALL));
        Document document = opening == OpeningRule.NONE
                ? Document.of(Game.from(builder.build()))
                : Document.of(SeatedGame.start(opening, rules, columns));
        return document.withTags(Map.of(Computer.TAG, Objects.toString(computer, "")));
    }
}
