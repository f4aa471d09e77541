package io.github.caro4j.examples;

import io.github.caro4j.Board;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Engine;

/** Finds the engine strength that suits a player. The strength goes up by one after a win, and down after a loss. */
public final class Dial {
    private Dial() {}

    public static void main(String[] args) {
        // In a real program a person would play. Here an engine of strength 6 takes that part.
        Engine player = Engine.builder().strength(6).seed(1).build();
        int strength = 1;
        for (int round = 0; round < 16; round++) {
            Engine opponent = Engine.builder().strength(strength).seed(round).build();
            Side playersSide = round % 2 == 0 ? Side.X : Side.O;
            Board board = Board.empty(RuleSet.CARO, 15);
            while (!board.isOver()) {
                board = board.play((board.sideToMove() == playersSide ? player : opponent).choose(board));
            }
            int step =
                    board.winner().map(winner -> winner == playersSide ? 1 : -1).orElse(0);
            System.out.println("Strength " + strength + ": " + (step > 0 ? "won" : step < 0 ? "lost" : "drawn"));
            strength = Math.max(1, Math.min(20, strength + step));
        }
    }
}
