package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.RuleSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The moves that one invocation replays: a fixed number of them, so that scores are times per move. */
final class Replay {
    static final int MOVES = 100_000;

    final int[][] games;
    final int wins;

    Replay(String file, RuleSet rules, int size) throws IOException {
        List<int[]> source = Games.load(file, size);
        List<int[]> chosen = new ArrayList<>();
        int won = 0;
        for (int left = MOVES, next = 0; left > 0; next++) {
            int[] moves = source.get(next % source.size());
            Game game = Games.replay(Arrays.copyOf(moves, Math.min(moves.length, left)), rules, size);
            if (game.ply() == 0) {
                throw new IllegalArgumentException("game " + (next + 1) + " has no legal move on size " + size);
            }
            chosen.add(Arrays.copyOf(moves, game.ply()));
            won += game.board().winner().isPresent() ? 1 : 0;
            left -= game.ply();
        }
        games = chosen.toArray(int[][]::new);
        wins = won;
    }

    /** Plays each move, asks for the verdict, and takes the game back. */
    int onMutableBoard(MutableBoard board) {
        int won = 0;
        for (int[] game : games) {
            for (int move : game) {
                board.play(move & 255, move >>> 8);
                won += board.winner().isPresent() ? 1 : 0;
            }
            for (int i = 0; i < game.length; i++) {
                board.undo();
            }
        }
        return Games.checked(won, wins);
    }

    int onBoard(Board empty) {
        int won = 0;
        for (int[] game : games) {
            Board board = empty;
            for (int move : game) {
                board = board.play(move & 255, move >>> 8);
                won += board.winner().isPresent() ? 1 : 0;
            }
        }
        return Games.checked(won, wins);
    }
}
