package io.github.caro4j.examples;

import io.github.caro4j.Cell;
import io.github.caro4j.End;
import io.github.caro4j.Game;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import java.util.Map;

/** Shows how to define rules of your own, store a game under them, and let the engine play by them. */
public final class HouseRule {
    /** An open four wins at once, and so does any five. The same rule as text is "open-four:4-open-open:5up". */
    private static final RuleSet OPEN_FOUR =
            RuleSet.of("open-four", run -> run.length() >= 5 || (run.length() == 4 && run.ends(End.OPEN) == 2));

    private static final Restriction NO_CORNER =
            Restriction.of("no-corner", (position, side, x, y) -> x == 0 && y == 0);

    private HouseRule() {}

    public static void main(String[] args) {
        // The text of a game holds the definition of the win rule, so it reads back without any help.
        Game game = Game.parse(
                Game.start(OPEN_FOUR, 11).playAll("d6 b2 e6 b10 f6 j2").toString());
        game = game.play(Engine.of(Level.MEDIUM).choose(game.board()));
        System.out.println(game + "\n" + game.outcome().orElseThrow());

        // A restriction is code, so the text holds only its name. A resolver finds the rules for that name.
        RuleSet restricted = OPEN_FOUR.with(NO_CORNER);
        game = Game.parse(Game.start(restricted, 11).toString(), Map.of(restricted.name(), restricted)::get);
        System.out.println("a1 is refused: " + game.refusal(Cell.parse("a1")).orElseThrow());
    }
}
