package io.github.caro4j.examples.cli;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Score;
import io.github.caro4j.examples.study.Judgement;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Puts the engine's findings into words, and into records. */
final class Annotations {
    private static final Pattern EARLIER_REMARK = Pattern.compile("(?:^|\n)[XO]: \\d+%(?:[ ;].*)?\\z");

    private Annotations() {}

    static String remark(Judgement judgement) {
        String chance = chance(judgement.played().score());
        if (judgement.loss() < 0.005 && !judgement.missedWin()) {
            return chance;
        }
        return String.format(
                Locale.ROOT,
                "%s; %s%sloses %.0f%%, better is %s with %s",
                chance,
                judgement.grade() == Judgement.Grade.GOOD
                        ? ""
                        : judgement.grade().name().toLowerCase(Locale.ROOT) + ": ",
                judgement.missedWin() ? "missed a forced win, " : "",
                100 * judgement.loss(),
                judgement.best().bestMove(),
                chance(judgement.best().score()));
    }

    private static String chance(Score score) {
        return String.format(Locale.ROOT, "%.0f%%", 100 * score.winChance())
                + (score.forcedWinner().isPresent() ? " (" + score + ")" : "");
    }

    /**
     * The record keeps all that it had, but for the remarks of an earlier review.
     *
     * @param moves how many of the main line's last stones make up the game; any before them precede a set-up
     * @param judged the first of those
     */
    static GameRecord added(GameRecord record, int moves, List<Judgement> judged) {
        GameNode node = record.tree();
        for (int i = moves - record.moves().size(); i < judged.size(); ) {
            Judgement next = i < 0 ? null : judged.get(i);
            boolean isStone =
                    node.children().get(0).ply().filter(Move.class::isInstance).isPresent();
            if (isStone && next != null && next.isWorthALook()) {
                node = withLine(node, next.move().side(), next.best().line());
            }
            node = node.children().get(0);
            if (isStone && next != null) {
                node = node.withComment((EARLIER_REMARK.matcher(node.comment()).replaceAll("") + "\n"
                                + next.move().side() + ": " + remark(next))
                        .strip());
            }
            i += isStone ? 1 : 0;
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
