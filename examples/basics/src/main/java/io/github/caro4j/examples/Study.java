package io.github.caro4j.examples;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.study.Grade;
import io.github.caro4j.study.Judgement;
import io.github.caro4j.study.Puzzle;
import io.github.caro4j.study.Review;

/** Reviews a game, and then tries two answers to a puzzle from it. */
public final class Study {
    private Study() {}

    public static void main(String[] args) {
        Game game = Game.parse("freestyle 15x15 h8 a1 i8 o1 j8 a15 k8 o15 h9 g8 l8");
        Limits limits = Limits.ofNodes(20_000);

        Review review = Review.of(game, Engine.of(Level.MASTER), limits);
        for (Judgement judgement : review.judgements()) {
            if (judgement.grade() != Grade.GOOD) {
                System.out.println(
                        judgement + "; better is " + judgement.betterLine().get(0));
            }
        }
        System.out.printf("X played with an accuracy of %.0f%n", review.accuracy(Side.X));

        Puzzle puzzle = Puzzle.findIn(game, limits).get(0);
        System.out.println(puzzle);
        for (Cell answer : Cell.parseAll("f8 k8")) {
            System.out.println(answer + " is " + puzzle.attempt(answer, limits));
        }
    }
}
