package io.github.caro4j.internal.notation;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Pieces of the game text, for seated games, and for records that no {@link Game} could hold. */
public final class Tokens {
    /** Nothing wins, so any position can be held. */
    public static final RuleSet UNJUDGED = RuleSet.of("unjudged", run -> false);

    public static final String END = "end=";

    private static final String PASS = "pass";

    private static final String PASSES = "passes=";
    private static final String DRAW = "draw";
    private static final Pattern CELL = Pattern.compile("[a-z]{1,6}+0*+[1-9][0-9]{0,8}+");
    private static final Pattern ENDING = Pattern.compile("end=(x|o|draw):([a-z_]++)");

    private Tokens() {}

    /** The size, and the set-up if there is one. */
    public static String of(Board start) {
        return Game.from(start).toString().substring(UNJUDGED.name().length() + 1);
    }

    public static Board start(String tokens) {
        return Game.parse(UNJUDGED + " " + tokens, name -> UNJUDGED).board();
    }

    /** Each token has a space before it. */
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
        return ending == null
                ? text
                : text.append(
                        Text.lower(" " + END + ending.winner().map(Side::name).orElse(DRAW) + ":" + ending.reason()));
    }

    /**
     * Whether a seated game allows passes if its text does not say: under Renju's fouls, or if it holds one, as a text
     * of 1.1 may.
     */
    public static boolean impliesPasses(RuleSet rules, List<Ply> plies) {
        for (Ply ply : plies) {
            if (ply instanceof Ply.Pass) {
                return true;
            }
        }
        return rules.restrictions().contains(Restriction.renjuFouls());
    }

    /** Takes the token that says whether passes are allowed, if there is one. */
    public static Optional<Boolean> passes(Words words) {
        return words.skip(PASSES + "yes")
                ? Optional.of(true)
                : words.skip(PASSES + "no") ? Optional.of(false) : Optional.empty();
    }

    public static String ofPasses(boolean allowed) {
        return " " + PASSES + (allowed ? "yes" : "no");
    }

    public static boolean isPly(String word) {
        int letters = 0;
        while (letters < word.length() && word.charAt(letters) >= 'a' && word.charAt(letters) <= 'z') {
            letters++;
        }
        int end = letters;
        while (end < word.length() && Text.isDigit(word.charAt(end))) {
            end++;
        }
        return (letters > 0 && end > letters && end == word.length()) || word.equals(PASS);
    }

    /** Whether the word names a cell that {@link Cell#parse} is sure to take. */
    public static boolean isCell(String word) {
        return CELL.matcher(word).matches();
    }

    /** Takes the plies that come next, up to a limit. */
    public static List<Ply> plies(Words words, Side first, int most) {
        List<Ply> plies = new ArrayList<>();
        for (Side side = first; isPly(words.peek()) && plies.size() < most; side = side.opponent()) {
            plies.add(words.skip(PASS) ? new Ply.Pass(side) : new Move(side, Cell.parse(words.next())));
        }
        return plies;
    }

    /** Takes the ending, if there is one. Nothing else may be left. */
    public static @Nullable Outcome lastEnding(Words words) {
        Outcome ending = words.peek().startsWith(END) ? ending(words.next()) : null;
        if (!words.peek().isEmpty()) {
            throw new IllegalArgumentException("the token " + Text.quote(words.peek()) + " is unknown or out of place");
        }
        return ending;
    }

    /** Reads a token such as {@code end=x:time}. */
    public static Outcome ending(String token) {
        Matcher parts = ENDING.matcher(token);
        for (Outcome.Reason reason : Outcome.Reason.values()) {
            if (isDeclared(reason) && parts.matches() && reason.name().equalsIgnoreCase(parts.group(2))) {
                return parts.group(1).equals(DRAW)
                        ? Outcome.draw(reason)
                        : Outcome.win(parts.group(1).equals("x") ? Side.X : Side.O, reason);
            }
        }
        throw new IllegalArgumentException(Text.quote(token) + " is not a declared ending such as end=x:resignation");
    }

    /** False for the reasons that only the play itself gives. */
    public static boolean isDeclared(Outcome.Reason reason) {
        return reason != Outcome.Reason.LINE && reason != Outcome.Reason.NO_MOVES && reason != Outcome.Reason.PASSES;
    }

    public static boolean canWinBy(Outcome.Reason reason) {
        return reason != Outcome.Reason.NO_MOVES
                && reason != Outcome.Reason.PASSES
                && reason != Outcome.Reason.DEAD_BOARD;
    }
}
