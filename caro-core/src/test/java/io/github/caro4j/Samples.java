package io.github.caro4j;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;

/** Rules and positions for seeded tests. */
public final class Samples {
    public static final RuleSet TIC_TAC_TOE = RuleSet.of("tic-tac-toe", run -> run.length() >= 3);
    public static final RuleSet FOUR_UNBLOCKED =
            RuleSet.of("four-unblocked", run -> run.length() == 4 && run.ends(End.OPPONENT) < 2);
    public static final RuleSet OPEN_FOUR =
            RuleSet.of("open-four", run -> run.length() >= 5 || (run.length() == 4 && run.ends(End.OPEN) == 2));
    public static final RuleSet HANDICAP =
            RuleSet.of("handicap", run -> run.length() >= (run.side() == Side.X ? 5 : 4));
    public static final RuleSet SIX = RuleSet.of("six", run -> run.length() >= 6);

    private Samples() {}

    /** The presets, and custom rules whose shortest winning run is 3 to 5. */
    public static List<RuleSet> playableRules() {
        List<RuleSet> rules = new ArrayList<>(RuleSet.presets());
        rules.addAll(List.of(TIC_TAC_TOE, FOUR_UNBLOCKED, OPEN_FOUR, HANDICAP));
        return rules;
    }

    public static List<RuleSet> allRules() {
        List<RuleSet> rules = playableRules();
        rules.add(SIX);
        rules.add(RuleSet.of("pair", run -> run.length() == 2 && run.ends(End.EDGE) == 1));
        return rules;
    }

    public static <T> T pick(Random random, List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    /** An empty board, half of the time with a few walls. */
    public static Board start(RuleSet rules, int width, int height, Random random) {
        Board.Builder builder = Board.builder(rules, width, height);
        for (int walls = random.nextBoolean() ? 0 : width * height / 20; walls > 0; walls--) {
            builder.put(new Cell(random.nextInt(width), random.nextInt(height)), Mark.WALL);
        }
        return builder.sideToMove(random.nextInt(4) == 0 ? Side.O : Side.X).build();
    }

    /** Random legal moves until the game ends or has this many. */
    public static Game play(Game from, int moves, Random random) {
        Game game = from;
        while (game.ply() < moves && game.outcome().isEmpty()) {
            game = game.play(pick(random, game.board().legalMoves()));
        }
        return game;
    }

    /** A game with any of the things that a game can hold. */
    public static Game anyGame(Random random) {
        Board start = start(pick(random, RuleSet.presets()), 3 + random.nextInt(28), 3 + random.nextInt(9), random);
        Board setUp = play(Game.from(start), random.nextInt(3) * 2, random).board();
        Game game = play(Game.from(setUp), random.nextInt(40), random);
        while (game.canPass() && random.nextInt(4) == 0) {
            game = game.pass();
            game = play(game, game.ply() + random.nextInt(3), random);
        }
        if (game.outcome().isEmpty() && random.nextBoolean()) {
            Outcome.Reason reason =
                    pick(random, List.copyOf(EnumSet.range(Outcome.Reason.RESIGNATION, Outcome.Reason.ADJUDICATION)));
            game = game.end(
                    random.nextBoolean()
                            ? Outcome.draw(reason)
                            : Outcome.win(pick(random, List.of(Side.values())), reason));
        }
        while (game.canUndo() && random.nextBoolean()) {
            game = game.undo();
        }
        return game;
    }

    /** The text with a few characters dropped, changed or added, or cut short. */
    public static String damage(String text, String alphabet, Random random) {
        StringBuilder damaged = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(4); edits > 0 && damaged.length() > 0; edits--) {
            int at = random.nextInt(damaged.length());
            char junk = alphabet.charAt(random.nextInt(alphabet.length()));
            switch (random.nextInt(5)) {
                case 0 -> damaged.deleteCharAt(at);
                case 1 -> damaged.setCharAt(at, junk);
                case 2 -> damaged.insert(at, junk);
                case 3 -> damaged.insert(at, String.valueOf(junk).repeat(12));
                default -> damaged.setLength(at);
            }
        }
        return damaged.toString();
    }

    /** A board of one drawn row, with empty rows above and below it. */
    public static Board row(RuleSet rules, String row) {
        String empty = row.replaceAll("[XO#]", ".");
        return Board.parse(rules, empty + "\n" + row + "\n" + empty + "\nX to move");
    }

    public static Board position(RuleSet rules, int size, String xs, String os, Side toMove) {
        Board.Builder builder = Board.builder(rules, size, size).sideToMove(toMove);
        Cell.parseAll(xs).forEach(cell -> builder.put(cell, Mark.X));
        Cell.parseAll(os).forEach(cell -> builder.put(cell, Mark.O));
        return builder.build();
    }

    /** Four empty columns between pairs of X's, in which every three depends on others. No column is a five. */
    public static Board corridor(int size) {
        Board.Builder builder = Board.builder(RuleSet.RENJU, size, size);
        for (int y = 0; y < size; y++) {
            for (int x : new int[] {2, 3, 8, 9}) {
                builder.put(new Cell(x, y), Mark.X);
            }
        }
        return builder.build();
    }
}
