package io.github.caro4j.examples;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;

/** What {@code mvn -q -Pdemo} shows. */
public final class Demo {
    private Demo() {}

    public static void main(String[] args) {
        Game game = Game.start(RuleSet.CARO, 11).playAll("d6 c6 e6 d5 f6 e4 g6 i6 h6");
        show("X has five from d6 to h6, but O holds both ends. In Caro that is no win.", game);

        game = game.playAll("k11");
        System.out.println("O plays k11, thinks again, and takes it back.");
        game = game.undo().playAll("f3 a1 g2");
        show("O builds on the diagonal. Its five from g2 to c6 has open ends.", game);
        System.out.println("The whole game as one line: " + game);
    }

    private static void show(String caption, Game game) {
        System.out.println(caption + "\n\n" + game.board());
        System.out.println("Result: " + game.outcome().map(Outcome::toString).orElse("none yet") + "\n");
    }
}
