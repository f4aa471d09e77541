package io.github.caro4j.examples;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;

/** Plays two short games of Caro and prints their boards. Run it with {@code mvn -q -Pdemo}. */
public final class Demo {
    private Demo() {}

    public static void main(String[] args) {
        Game game = Game.start(RuleSet.CARO, 11).playAll("d6 c6 e6 d5 f6 e4 g6 i6 h6");
        show("X has five from d6 to h6, but O holds both ends. In Caro that is no win.", game);

        game = game.playAll("k11");
        System.out.println("O plays k11, thinks again, and takes it back.");
        game = game.undo().playAll("f3 a1 g2");
        show("O builds on the diagonal. Its five from g2 to c6 has open ends.", game);
        System.out.println("The whole game as one line: " + game + "\n");

        Engine x = Engine.builder().level(Level.HARD).seed(1).build();
        Engine o = Engine.builder().level(Level.EASY).seed(1).build();
        game = Game.start(RuleSet.CARO, 11);
        while (game.outcome().isEmpty()) {
            game = game.play((game.board().sideToMove() == Side.X ? x : o).choose(game.board()));
        }
        show("Two bots play, HARD as X and EASY as O: " + game, game);
    }

    private static void show(String caption, Game game) {
        System.out.println(caption + "\n\n" + game.board());
        System.out.println("Result: " + game.outcome().map(Outcome::toString).orElse("none yet") + "\n");
    }
}
