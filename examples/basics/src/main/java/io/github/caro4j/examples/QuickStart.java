package io.github.caro4j.examples;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Threats;

/** Shows how to play moves, undo one, let the computer move, and find out who has won. */
public final class QuickStart {
    private QuickStart() {}

    public static void main(String[] args) {
        Game game = Game.start(RuleSet.CARO, 15).playAll("h8 h9 i8 i9 j8 j9 k8 a1");
        System.out.println("h8 is refused: " + game.refusal(Cell.parse("h8")).orElseThrow());

        game = game.undo().play(Cell.parse("g8"));
        System.out.println("X wins on " + Threats.of(game.board()).winningCells(Side.X));

        game = game.play(Engine.of(Level.EASY).choose(game.board()));
        System.out.println(game.board());
        System.out.println(game.outcome().orElseThrow());
    }
}
