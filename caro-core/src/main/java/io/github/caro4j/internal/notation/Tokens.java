package io.github.caro4j.internal.notation;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Outcome.Reason;
import io.github.caro4j.Ply;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads and writes parts of a game's text. Seated games use it, and so do records, whose moves may be illegal. */
public final class Tokens {
    /** Rules under which nothing wins, so that a board can hold any position before its real rules are known. */
    public static final RuleSet UNJUDGED = RuleSet.of("unjudged", run -> false);

    public static final String END = "end=";

    private static final String PASS = "pass";

    private static final String PASSES = "passes=";

    private static final Pattern CELL = Pattern.compile("[a-z]{1,6}+0*+[1-9][0-9]{0,8}+");

    private Tokens() {}

    /**
     * Writes the size and the set-up of a start position, such as {@code 9x9 x=a1,b2 first=o}. That is the text of a
     * game with no moves, without its first word, which names the rules.
     */
    public static String of(Board start) {
        return Game.from(start).toString().split(" ", 2)[1];
    }

    /** Reads what {@link #of(Board)} writes. */
    public static Board start(String tokens) {
        return Game.parse(UNJUDGED.name() + " " + tokens, name -> UNJUDGED).board();
    }

    /** Writes plies and an ending. Each token has a space before it. */
    public static String of(List<Ply> plies, @Nullable Outcome ending) {
        return append(new StringBuilder(), plies, ending).toString();
    }

    public static StringBuilder append(StringBuilder text, List<Ply> plies, @Nullable Outcome ending) {
        for (Ply ply : plies) {
            text.append(' ');
            if (ply instanceof Move move && move.cell().x() >= 0 && move.cell().y() >= 0) {
                Text.appendCell(text, move.cell().x(), move.cell().y());
            } else {
                text.append(ply instanceof Move move ? move.cell().toString() : PASS);
            }
        }
        return ending == null ? text : text.append(' ').append(token(ending));
    }

    /** The token of an ending is the last word of any game that has this ending. */
    private static String token(Outcome ending) {
        return Game.start(UNJUDGED, 3).end(ending).toString().split(" ", 3)[2];
    }

    /**
     * Returns whether a seated game allows passes when its text does not say. They are allowed under Renju's fouls.
     * They are also allowed if the game has a pass, as a text from release 1.1 may.
     */
    public static boolean impliesPasses(RuleSet rules, List<Ply> plies) {
        return rules.restrictions().contains(Restriction.renjuFouls())
                || plies.stream().anyMatch(Ply.Pass.class::isInstance);
    }

    /** Consumes the token that says whether passes are allowed, if there is one. */
    public static Optional<Boolean> passes(Words words) {
        boolean allowed = words.skip(PASSES + "yes");
        return allowed || words.skip(PASSES + "no") ? Optional.of(allowed) : Optional.empty();
    }

    public static String ofPasses(boolean allowed) {
        return " " + PASSES + (allowed ? "yes" : "no");
    }

    /** Returns whether the word names a cell that {@link Cell#parse} will accept. */
    public static boolean isCell(String word) {
        return CELL.matcher(word).matches();
    }

    /** Consumes the plies that come next, up to a limit. The sides alternate. */
    public static List<Ply> plies(Words words, Side first, int most) {
        List<Ply> plies = new ArrayList<>();
        for (Side side = first; words.isAtPly() && plies.size() < most; side = side.opponent()) {
            // TeaVM 0.16 writes invalid WebAssembly at its default level if this choice is an argument of add.
            Ply ply = words.skip(PASS) ? new Ply.Pass(side) : new Move(side, Cell.parse(words.next()));
            plies.add(ply);
        }
        return plies;
    }

    /** Consumes the ending, or returns null if there is none. It throws if any other word is left. */
    public static @Nullable Outcome lastEnding(Words words) {
        Outcome ending = words.peek().startsWith(END) ? ending(words.next()) : null;
        words.requireEnd();
        return ending;
    }

    /** Reads a token such as {@code end=x:time}. */
    public static Outcome ending(String token) {
        return Game.parse(UNJUDGED.name() + " 3x3 " + token, name -> UNJUDGED)
                .outcome()
                .get();
    }

    /** Returns the game's outcome if it was declared. The text of a game stores only such an outcome. */
    public static Optional<Outcome> declaredEnding(Game game) {
        return game.outcome().filter(outcome -> isDeclared(outcome.reason()));
    }

    /** Returns true for a reason that a player or a referee declares, and false for one that the moves show. */
    public static boolean isDeclared(Reason reason) {
        return reason != Reason.LINE && reason != Reason.NO_MOVES && reason != Reason.PASSES;
    }

    public static boolean canWinBy(Reason reason) {
        return reason == Reason.LINE || (isDeclared(reason) && reason != Reason.DEAD_BOARD && reason != Reason.ABORTED);
    }
}
