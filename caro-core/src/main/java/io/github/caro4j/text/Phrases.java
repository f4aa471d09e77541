package io.github.caro4j.text;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Cell;
import io.github.caro4j.Outcome;
import io.github.caro4j.Refusal;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Motive;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.study.Grade;
import io.github.caro4j.study.Judgement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Short sentences for a player who has just learnt the game, in English or Vietnamese. An instance is immutable, and
 * safe to share between threads.
 *
 * <p>Every method returns one or more whole sentences on one line. They are plain text, so escape them as you would any
 * user's text before you put them into HTML. Their wording may change in any release, so do not parse or store them.
 *
 * @since 3.0
 */
public final class Phrases {
    /** Below this winning chance, a move that loses nothing is not called good. */
    private static final double HOPELESS_CHANCE = 0.05;

    private final Language language;
    private final String nameOfX;
    private final String nameOfO;

    private Phrases(Language language, String nameOfX, String nameOfO) {
        this.language = language;
        this.nameOfX = nameOfX;
        this.nameOfO = nameOfO;
    }

    /**
     * {@return the sentences in Vietnamese if that is the locale's language, and otherwise in English} The sides are
     * called X and O.
     *
     * @param locale any locale
     */
    public static Phrases in(Locale locale) {
        boolean vietnamese =
                requireNonNull(locale, "locale is null").getLanguage().equals("vi");
        return new Phrases(vietnamese ? Language.VIETNAMESE : Language.ENGLISH, "X", "O");
    }

    /**
     * {@return the same sentences with other names for the sides, such as colours or the players' names} The sentences
     * speak of each side in the third person. A name is used as it is, except that line breaks and other control
     * characters become spaces. A blank name is replaced by X or O.
     *
     * @param x the name of {@link Side#X}
     * @param o the name of {@link Side#O}
     */
    public Phrases withSideNames(String x, String o) {
        return new Phrases(language, clean(x, Side.X), clean(o, Side.O));
    }

    private static String clean(String name, Side side) {
        String line = Text.oneLine(requireNonNull(name, "a side's name is null"));
        return Text.strip(line).isEmpty() ? side.name() : line;
    }

    private String name(Side side) {
        return side == Side.X ? nameOfX : nameOfO;
    }

    /**
     * {@return how a game ended, such as "X wins because O resigned."}
     *
     * @param outcome any outcome
     */
    public String of(Outcome outcome) {
        Side winner = requireNonNull(outcome, "outcome is null").winner().orElse(null);
        List<Cell> line = outcome.line();
        if (winner == null) {
            return language.say("draw." + outcome.reason());
        }
        return line.isEmpty()
                ? language.say("win." + outcome.reason(), name(winner), name(winner.opponent()))
                : language.say("win.run", name(winner), name(winner.opponent()), line.size(), MovePhrases.span(line));
    }

    /**
     * {@return why a player may not do something, such as "It is not your turn."} For a forbidden cell,
     * {@link #of(Explanation)} also names the lines or the restriction.
     *
     * @param refusal any refusal
     */
    public String of(Refusal refusal) {
        return language.say("refusal." + requireNonNull(refusal, "refusal is null"));
    }

    /**
     * {@return what a move does, such as "Blocks the open three h8-j8."} The text also warns of a threat that the move
     * leaves standing.
     *
     * @param explanation the explanation of any move
     */
    public String of(Explanation explanation) {
        if (requireNonNull(explanation, "explanation is null").motive() == Motive.FORBIDDEN) {
            return foul(explanation);
        }
        List<String> sentences = sentences(explanation, true);
        return sentences.isEmpty() ? language.say("quiet") : String.join(" ", sentences);
    }

    private List<String> sentences(Explanation move, boolean praise) {
        return new MovePhrases(language).sentences(move, name(move.side().opponent()), praise);
    }

    private String foul(Explanation move) {
        Refusal refusal = move.board().refusal(move.cell()).get();
        if (refusal == Refusal.RESTRICTED) {
            Restriction broken =
                    move.board().forbiddenBy(move.side(), move.cell()).get();
            return language.say("foul.RESTRICTED", name(move.side()), move.cell()) + " "
                    + new RulePhrases(language).restriction(broken, nameOfX);
        }
        List<String> lines = new ArrayList<>();
        move.made().forEach(threat -> lines.add(MovePhrases.span(threat.stones())));
        String named = lines.isEmpty() ? MovePhrases.span(move.run()) : language.list("and", lines);
        return language.say("foul." + refusal, name(move.side()), move.cell(), named);
    }

    /**
     * {@return how good a move was and what it did, and after a mistake the better move with its reason}
     *
     * @param judgement one move of a review
     */
    public String of(Judgement judgement) {
        Explanation move = requireNonNull(judgement, "judgement is null").explanation();
        String verdict = verdict(judgement);
        List<String> sentences = sentences(move, verdict.equals("grade.GOOD"));
        sentences.add(0, language.say(verdict, move.cell()));
        if (judgement.grade() != Grade.GOOD || verdict.equals("weak")) {
            MovePhrases about = new MovePhrases(language);
            Explanation better =
                    Explanation.of(move.board(), judgement.betterLine().get(0));
            String key = about.effect(better).isEmpty() ? "better" : "better.because";
            if (judgement.after() == 0 && move.ignored().isEmpty()) {
                sentences.add(language.say("losesByForce", name(move.side().opponent())));
            } else if (move.ignored().isEmpty()
                    && move.motive() != Motive.QUIET
                    && move.motive().compareTo(better.motive()) <= 0) {
                // The move does as much as the better one at first sight, so what it does must not read as its fault.
                key = "better.although";
            }
            sentences.add(language.say(key, better.cell(), about.effect(better)));
        }
        return String.join(" ", sentences);
    }

    /**
     * A side that is far behind has little chance to lose, so all its moves are graded as good. They are not praised.
     */
    private static String verdict(Judgement judgement) {
        if (judgement.grade() != Grade.GOOD) {
            return judgement.missedWin() ? "missedWin" : "grade." + judgement.grade();
        } else if (judgement.before() < HOPELESS_CHANCE) {
            return judgement.before() == 0 ? "lost" : "nearlyLost";
        }
        return judgement.after() < judgement.before() / 3 ? "weak" : "grade.GOOD";
    }

    /**
     * {@return which runs win under the rules, and which moves they forbid} A house rule is described from the runs
     * that win. A restriction of your own is code, so the text can only give its name.
     *
     * @param rules any rules
     */
    public String of(RuleSet rules) {
        requireNonNull(rules, "rules is null");
        RulePhrases about = new RulePhrases(language);
        List<String> sentences = new ArrayList<>(about.wins(rules, Side.X, "", ""));
        if (!sentences.equals(about.wins(rules, Side.O, "", ""))) {
            sentences = new ArrayList<>(about.wins(rules, Side.X, ".forSide", nameOfX));
            sentences.addAll(about.wins(rules, Side.O, ".forSide", nameOfO));
        }
        for (Restriction restriction : rules.restrictions()) {
            sentences.add(about.restriction(restriction, nameOfX));
        }
        return String.join(" ", sentences);
    }

    /**
     * {@return what the seat to act must do now, addressed to the player in that seat} Once the game is over, the text
     * says how it ended.
     *
     * @param game any game
     */
    public String prompt(SeatedGame game) {
        if (requireNonNull(game, "game is null").isOver()) {
            return of(game.game().outcome().get());
        }
        String step = game.openingRule() + "." + game.game().ply() + "." + game.duty();
        String duty = game.duty() + (game.refusal(new SeatAction.Pass()).isPresent() ? "" : ".orPass");
        return language.say(
                game.isOpening() && language.has(step) ? step : duty,
                name(game.game().board().sideToMove()),
                game.offers().size() + 1,
                game.declaredOffers().orElse(0));
    }
}
