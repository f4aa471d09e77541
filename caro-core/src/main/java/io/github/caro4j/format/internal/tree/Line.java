package io.github.caro4j.format.internal.tree;

import static java.util.Objects.requireNonNullElse;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.tree.Notes.Rectangle;
import io.github.caro4j.internal.notation.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * One line of play through a tree. A node that sets up stones starts a new game, so a line has a start position and the
 * plies after it.
 *
 * @param start the position after the last set-up, under the rules {@link Tokens#UNJUDGED}
 * @param plies all plies of the line, legal or not
 * @param earlier how many of the plies come before the last set-up
 */
public record Line(Board start, List<Ply> plies, int earlier) {
    /** Makes the line of a path, which is a list of nodes that starts at the root. */
    public static Line of(int width, int height, List<Node> path) {
        List<Ply> plies = new ArrayList<>(path.size());
        int lastSetUp = -1;
        int earlier = 0;
        for (int i = 0; i < path.size(); i++) {
            Node node = path.get(i);
            if (!node.notes.setUp().isEmpty()) {
                lastSetUp = i;
                earlier = plies.size();
            }
            if (node.ply != null) {
                plies.add(node.ply);
            }
        }
        Board.Builder start = Board.builder(Tokens.UNJUDGED, width, height);
        int leadOfX = lastSetUp < 0 ? 0 : setUp(start, width, height, path.subList(0, lastSetUp + 1));
        Side turn = turnAt(path, Math.max(0, lastSetUp)).orElse(leadOfX > 0 ? Side.O : Side.X);
        return new Line(start.sideToMove(turn).build(), Collections.unmodifiableList(plies), earlier);
    }

    /** Puts the nodes' stones on the board, and returns how many more stones X has than O. */
    private static int setUp(Board.Builder start, int width, int height, List<Node> nodes) {
        // A file may have very many large rectangles, and filling an array is much quicker than the builder.
        Mark[] marks = new Mark[width * height];
        for (Node node : nodes) {
            for (Rectangle area : node.notes.setUp()) {
                // The builder throws if the cell is off the board.
                start.put(area.to(), Mark.EMPTY);
                Cell from = area.from();
                for (int y = from.y(); y <= area.to().y(); y++) {
                    Arrays.fill(
                            marks, y * width + from.x(), y * width + area.to().x() + 1, area.mark());
                }
            }
            if (node.ply instanceof Move move) {
                start.put(move.cell(), Mark.EMPTY);
                marks[move.cell().y() * width + move.cell().x()] = move.side().mark();
            }
        }
        int leadOfX = 0;
        for (int i = 0; i < marks.length; i++) {
            start.put(new Cell(i % width, i / width), requireNonNullElse(marks[i], Mark.EMPTY));
            leadOfX += marks[i] == Mark.X ? 1 : marks[i] == Mark.O ? -1 : 0;
        }
        return leadOfX;
    }

    /**
     * Returns the side to move at a node of the path. A node with no ply next to it may state the side. Otherwise it is
     * the side of the next ply, which may be beyond the end of the path.
     */
    private static Optional<Side> turnAt(List<Node> path, int at) {
        int first = at;
        while (first > 0 && path.get(first - 1).ply == null) {
            first--;
        }
        Side stated = null;
        Node node = path.get(first);
        for (int next = first + 1; node.ply == null; next++) {
            stated = node.notes.turn() != null && next <= path.size() ? node.notes.turn() : stated;
            if (node.childCount() == 0) {
                return Optional.ofNullable(stated);
            }
            node = next < path.size() ? path.get(next) : node.child(0);
        }
        return Optional.of(stated != null ? stated : node.ply.side());
    }

    public List<Move> moves() {
        List<Move> moves = new ArrayList<>(plies.size());
        for (Ply ply : plies) {
            if (ply instanceof Move move) {
                moves.add(move);
            }
        }
        return Collections.unmodifiableList(moves);
    }

    /** Returns the side to move at the end of the line. */
    public Side nextTurn() {
        return plies.size() == earlier
                ? start.sideToMove()
                : plies.get(plies.size() - 1).side().opponent();
    }

    public List<Ply> sinceSetUp() {
        return plies.subList(earlier, plies.size());
    }

    public Game start(RuleSet rules) {
        Board.Builder builder =
                Board.builder(rules, start.width(), start.height()).sideToMove(start.sideToMove());
        for (Mark mark : List.of(Mark.X, Mark.O, Mark.WALL)) {
            start.cells(mark).forEach(cell -> builder.put(cell, mark));
        }
        return Game.from(builder.build());
    }

    public Game replay(RuleSet rules) {
        return play(start(rules), sinceSetUp(), false);
    }

    /** Plays the plies. At an illegal one it returns the game so far if {@code asFarAsLegal}, and otherwise throws. */
    public static Game play(Game from, List<Ply> plies, boolean asFarAsLegal) {
        Game game = from;
        try {
            for (Ply ply : plies) {
                if (ply.side() != game.board().sideToMove() && !game.outcome().isPresent()) {
                    String what = ply instanceof Move move ? "play " + move.cell() : "pass";
                    throw new IllegalArgumentException("move " + (game.ply() + 1) + ": " + ply.side() + " cannot "
                            + what + ": it is " + ply.side().opponent() + "'s turn");
                }
                game = ply instanceof Move move ? game.play(move.cell()) : game.playAll("pass");
            }
        } catch (IllegalArgumentException illegal) {
            if (!asFarAsLegal) {
                throw illegal;
            }
        }
        return game;
    }
}
