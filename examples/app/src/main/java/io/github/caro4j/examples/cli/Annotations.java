package io.github.caro4j.examples.cli;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.study.Grade;
import io.github.caro4j.study.Judgement;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Puts the engine's findings into words, and into records. */
final class Annotations {
    private static final Pattern EARLIER_REMARK = Pattern.compile("(?:^|\n)[XO]: \\d+%(?:[ ;].*)?\\z");

    private Annotations() {}

    static String remark(Judgement judgement) {
        double loss = judgement.before() - judgement.after();
        if (loss < 0.005 && !judgement.missedWin()) {
            return percent(judgement.after());
        }
        return String.format(
                Locale.ROOT,
                "%s; %s%sloses %s, better is %s with %s",
                percent(judgement.after()),
                judgement.grade() == Grade.GOOD ? "" : judgement.grade().name().toLowerCase(Locale.ROOT) + ": ",
                judgement.missedWin() ? "missed a forced win, " : "",
                percent(loss),
                judgement.betterLine().get(0),
                percent(judgement.before()));
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    /**
     * The record keeps all that it had, but for the remarks of an earlier review.
     *
     * @param plies how many of the main line's last plies make up the game; any before them precede a set-up
     */
    static GameRecord added(GameRecord record, int plies, List<Judgement> judged) {
        GameNode node = record.tree();
        int ply = plies - record.plies().size();
        for (Judgement judgement : judged) {
            while (ply < judgement.ply()) {
                node = node.children().get(0);
                ply += node.ply().isPresent() ? 1 : 0;
            }
            node = node.withComment((EARLIER_REMARK.matcher(node.comment()).replaceAll("") + "\n"
                            + judgement.move().side() + ": " + remark(judgement))
                    .strip());
            if (judgement.grade() != Grade.GOOD) {
                node = withLine(node.parent().orElseThrow(), judgement.move().side(), judgement.betterLine())
                        .children()
                        .get(0);
            }
        }
        return record.withTree(node);
    }

    /** The same place, with these moves of both sides in turn below it. */
    static GameNode withLine(GameNode from, Side first, List<Cell> line) {
        GameNode node = from;
        for (int i = 0; i < line.size(); i++) {
            node = node.add(new Move(i % 2 == 0 ? first : first.opponent(), line.get(i)));
        }
        return node.at(from.path());
    }
}
