package io.github.caro4j.examples.cli;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.study.Grade;
import io.github.caro4j.study.Judgement;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Describes the engine's judgements in words, and adds them to a record as comments and variations. */
final class Annotations {
    /** Every remark that a review writes ends with this. A later review can then tell it from the user's own text. */
    private static final String SIGNATURE = " [caro4j]";

    private static final Pattern EARLIER_REMARK =
            Pattern.compile("(?m)\\n?^[XO]: \\d+%.*" + Pattern.quote(SIGNATURE) + "$");

    private Annotations() {}

    /** Returns the name of a side's player, or an empty string. */
    static String player(GameRecord record, Side side) {
        return record.tags().getOrDefault(side == Side.X ? GameRecord.PLAYER_X : GameRecord.PLAYER_O, "");
    }

    /** Returns one numbered line of a list of moves. */
    static String row(int number, Move move, String text) {
        return String.format(Locale.ROOT, "%3d. %s %-4s %s", number, move.side(), move.cell(), text);
    }

    /** Returns a numbered line that says what a move by the side to move does. */
    static String reason(int number, Board board, Cell cell, Console console) {
        return row(
                number,
                new Move(board.sideToMove(), cell),
                console.language.phrases().of(Explanation.of(board, cell)));
    }

    /** Gives the winning chance after a move, and says how good the move was and why. */
    static String remark(Judgement judgement, Console console) {
        long after = Math.round(100 * judgement.after());
        long before = Math.round(100 * judgement.before());
        String chance = judgement.grade() == Grade.GOOD || after == before
                ? after + "%"
                : console.text("review.fell", after, before);
        return chance + ". " + console.language.phrases().of(judgement);
    }

    /**
     * Adds a remark to each move that was judged, and a better line beside each bad move. The record keeps everything
     * that it had, except the remarks of an earlier review.
     *
     * @param plies the length of the reviewed game. The main line is longer if it has moves before a node that sets up
     *     stones, because the game starts at that node.
     */
    static GameRecord added(GameRecord record, int plies, List<Judgement> judged, Console console) {
        GameNode node = record.tree();
        int ply = plies - record.plies().size();
        for (Judgement judgement : judged) {
            while (ply < judgement.ply()) {
                node = node.children().get(0);
                ply += node.ply().isPresent() ? 1 : 0;
            }
            String kept = EARLIER_REMARK.matcher(node.comment()).replaceAll("");
            String remark = judgement.move().side() + ": " + remark(judgement, console) + SIGNATURE;
            node = node.withComment(kept.isEmpty() ? remark : kept + "\n" + remark);
            if (judgement.grade() != Grade.GOOD) {
                node = withLine(node.parent().orElseThrow(), judgement.move().side(), judgement.betterLine())
                        .children()
                        .get(0);
            }
        }
        return record.withTree(node);
    }

    /** Adds a variation below a node, with the sides moving in turn. Returns that same node in the new tree. */
    static GameNode withLine(GameNode from, Side first, List<Cell> line) {
        GameNode node = from;
        for (int i = 0; i < line.size(); i++) {
            node = node.add(new Move(i % 2 == 0 ? first : first.opponent(), line.get(i)));
        }
        return node.at(from.path());
    }
}
