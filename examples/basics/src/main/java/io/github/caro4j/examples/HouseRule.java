package io.github.caro4j.examples;

import io.github.caro4j.Cell;
import io.github.caro4j.End;
import io.github.caro4j.Game;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import java.util.Map;

/** A rule of your own works everywhere: on the boards, in stored games and in the engine. */
public final class HouseRule {
    private static final RuleSet HOUSE = RuleSet.of(
                    "open-four", run -> run.length() >= 5 || (run.length() == 4 && run.ends(End.OPEN) == 2))
            .with(Restriction.of(
                    "no-rim-start",
                    (position, side, x, y) -> position.stoneCount() < 2
                            && (x == 0 || y == 0 || x == position.width() - 1 || y == position.height() - 1)));

    private HouseRule() {}

    public static void main(String[] args) {
        Game game = Game.start(HOUSE, 11);
        System.out.println("a1 is refused: " + game.refusal(Cell.parse("a1")).orElseThrow());

        String stored = game.playAll("d6 b2 e6 b10 f6 j2").toString();
        game = Game.parse(stored, Map.of(HOUSE.name(), HOUSE)::get);
        game = game.play(Engine.of(Level.MEDIUM).choose(game.board()));
        System.out.println(game + "\n" + game.outcome().orElseThrow());
    }
}
