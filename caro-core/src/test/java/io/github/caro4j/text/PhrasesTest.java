package io.github.caro4j.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.End;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Outcome;
import io.github.caro4j.Refusal;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Motive;
import io.github.caro4j.engine.Positions;
import io.github.caro4j.opening.Duty;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.study.Grade;
import io.github.caro4j.study.Review;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhrasesTest {
    private static final Phrases ENGLISH = Phrases.in(Locale.ENGLISH);
    private static final Phrases VIETNAMESE = Phrases.in(Locale.forLanguageTag("vi-VN"));

    /** Checks that both languages have whole sentences for something, and returns the English ones. */
    private static String inBoth(Function<Phrases, String> sentence) {
        for (Phrases phrases : List.of(ENGLISH, VIETNAMESE)) {
            assertThat(sentence.apply(phrases)).endsWith(".").doesNotContain("{", "_", "null", "  ", " .", " ,");
        }
        assertThat(sentence.apply(VIETNAMESE)).isNotEqualTo(sentence.apply(ENGLISH));
        return sentence.apply(ENGLISH);
    }

    @Test
    void bothLanguagesHaveTheSameKeysAndUseTheSameValues() {
        assertThat(Language.VIETNAMESE.texts).containsOnlyKeys(Language.ENGLISH.texts.keySet());
        Language.ENGLISH.texts.forEach((key, text) -> Stream.of("{0}", "{1}", "{2}", "{3}")
                .forEach(value -> assertThat(Language.VIETNAMESE.texts.get(key).contains(value))
                        .as(key + " " + value)
                        .isEqualTo(text.contains(value))));
        assertThat(Stream.of(Grade.values()).map(grade -> Language.ENGLISH.say("grade." + grade, "h8")))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyOtherLanguageGetsEnglish() {
        assertThat(Phrases.in(Locale.JAPAN).of(Refusal.NOT_YOUR_TURN)).isEqualTo("It is not your turn.");
        assertThat(VIETNAMESE.of(Refusal.NOT_YOUR_TURN)).isEqualTo("Chưa đến lượt bạn.");
    }

    @Test
    void everyRefusalHasItsOwnSentence() {
        assertThat(Stream.of(Refusal.values()).map(refusal -> inBoth(phrases -> phrases.of(refusal))))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyOutcomeHasItsOwnSentence() {
        List<Outcome> outcomes = new ArrayList<>();
        for (Outcome.Reason reason : Outcome.Reason.values()) {
            for (Function<Outcome.Reason, Outcome> maker :
                    List.<Function<Outcome.Reason, Outcome>>of(Outcome::draw, why -> Outcome.win(Side.O, why))) {
                try {
                    outcomes.add(maker.apply(reason));
                } catch (IllegalArgumentException e) {
                    // The reason gives only wins, or never a win.
                }
            }
        }
        assertThat(outcomes).extracting(Outcome::reason).contains(Outcome.Reason.values());
        assertThat(outcomes.stream().map(outcome -> inBoth(phrases -> phrases.of(outcome))))
                .doesNotHaveDuplicates();
    }

    @Test
    void anAbortedGameIsNotCalledADraw() {
        assertThat(ENGLISH.of(Outcome.draw(Outcome.Reason.ABORTED))).doesNotContainIgnoringCase("draw");
        assertThat(VIETNAMESE.of(Outcome.draw(Outcome.Reason.ABORTED))).doesNotContainIgnoringCase("hòa");
    }

    @Test
    void aSideNameStaysText() {
        Outcome resigned = Outcome.win(Side.X, Outcome.Reason.RESIGNATION);
        assertThat(ENGLISH.withSideNames("{1} $1 %s 'o'", "<b>\u001b[2J\nđen").of(resigned))
                .isEqualTo("{1} $1 %s 'o' wins because <b> [2J đen resigned.");
        assertThat(ENGLISH.withSideNames("", " ").of(resigned)).isEqualTo(ENGLISH.of(resigned));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            caro 15x15 | h8 | Makes no threat yet.
            caro 15x15 h8 a1 i8 o1 | j8 | Makes the open three h8-j8. O should block it before it grows.
            caro 15x15 h8 a1 i8 o1 j8 | a15 | Does not block the open three h8-j8, so X can make an open four at g8.
            caro 15x15 k9 k10 a1 k11 h8 a3 i8 k12 k13 o1 j8 | k8 | Blocks the open three h8-j8.
            caro 15x15 a1 k9 h8 k10 i8 k11 k12 o1 j8 | k8 | Blocks the open three h8-j8 and makes the four k8-k11. X must block it at once.
            caro 15x15 h8 a1 i8 o1 j8 a15 k8 | g8 | Blocks only one way to finish the open four h8-k8. X can still win at l8.
            caro 15x15 h8 g8 i8 a1 j8 a3 k8 | m8 | Blocks the four h8-k8. If X plays l8 now, the row is blocked and does not win.
            caro 15x15 h8 g8 i8 m8 j8 a1 k8 a3 | l8 | The 5 in a row h8-l8 do not win, because both ends are blocked.
            standard 15x15 h8 a1 i8 a3 j8 o1 l8 o3 m8 a15 | k8 | The 6 in a row h8-m8 do not win, because the row is too long.
            renju 15x15 h8 a1 i8 a3 j9 a5 j10 a7 | j8 | X may not play j8, because it makes more than one open three: h8-j8 and j8-j10.
            caro+second-stone-away-5 15x15 h8 a1 | h9 | X may not play h9. The first player's second stone goes at least 5 cells away from the first.
            """)
    void aMoveIsExplained(String game, String cell, String sentences) {
        assertThat(inBoth(phrases -> phrases.of(Explanation.of(Game.parse(game).board(), Cell.parse(cell)))))
                .isEqualTo(sentences);
    }

    @Test
    void everyMoveUnderEveryRuleHasASentence() {
        Random random = new Random(1);
        Set<Motive> motives = EnumSet.noneOf(Motive.class);
        for (int i = 0; i < 200; i++) {
            Board board = Positions.sharp(random);
            for (Cell cell : board.cells(Mark.EMPTY)) {
                Explanation move = Explanation.of(board, cell);
                inBoth(phrases -> phrases.of(move));
                motives.add(move.motive());
            }
        }
        assertThat(motives).contains(Motive.values());
    }

    @Test
    void aJudgementSaysWhatWasWrongAndWhatWasBetter() {
        Game game = Game.parse("freestyle 15x15 h8 a1 i8 o1 j8 a15 k8 o15 b2");
        List<String> texts = Review.of(game, Engine.of(Level.MASTER), Limits.ofNodes(2_000)).judgements().stream()
                .map(judgement -> inBoth(phrases -> phrases.of(judgement)))
                .toList();
        assertThat(texts.get(1))
                .matches("a1 (makes a hard game even harder|is a (small )?mistake). Better was [f-j]\\d+, which .+");
        assertThat(texts.get(5))
                .matches(
                        "a15 is a (big )?mistake. Does not block the open three h8-j8, so X can make an open four at g8."
                                + " Better was [gk]8, which blocks the open three h8-j8.");
        assertThat(texts.get(6)).isEqualTo("k8 is a good move. Makes the open four h8-k8. One stone cannot stop it.");
        assertThat(texts.get(7)).isEqualTo("o15 changes nothing: the game is already lost. X can still win at g8.");
        assertThat(texts.get(8)).matches("b2 misses a sure win. Better was [gl]8, which wins with 5 in a row, .8-.8.");
    }

    @Test
    void everyPresetAndRestrictionHasItsOwnDescription() {
        Stream<RuleSet> restricted = Stream.of(
                        Restriction.renjuFouls(),
                        Restriction.noDoubleThree(),
                        Restriction.pro(),
                        Restriction.longPro(),
                        Restriction.secondStoneAway(2),
                        Restriction.of("no-corner", (position, side, x, y) -> x + y == 0))
                .map(RuleSet.CARO::with);
        assertThat(Stream.concat(Samples.allRules().stream(), restricted)
                        .map(rules -> inBoth(phrases -> phrases.of(rules))))
                .doesNotHaveDuplicates();
    }

    @Test
    void aHouseRuleIsDescribedFromTheRunsThatWin() {
        assertThat(ENGLISH.of(Samples.OPEN_FOUR))
                .isEqualTo(
                        "You win with exactly 4 stones in a row, if both ends are free. You win with 5 or more stones in a row.");
        assertThat(inBoth(phrases -> phrases.withSideNames("Black", "White")
                        .of(RuleSet.of(
                                "odd",
                                run -> run.side() == Side.X && run.length() / 2 == 2 && run.ends(End.EDGE) == 1))))
                .isEqualTo(
                        "Black wins with 4 to 5 stones in a row, if they lie between a free cell and the edge or a wall,"
                                + " or between the opponent's stone and the edge or a wall. No row wins for White.");
    }

    /** The prompts are written out for each step, so this test holds them to what the opening rules really allow. */
    @Test
    void everyOpeningStepHasAPromptThatFitsIt() {
        Random random = new Random(1);
        Set<String> steps = new HashSet<>();
        for (OpeningRule rule : OpeningRule.values()) {
            for (int i = 0; i < 12; i++) {
                SeatedGame game = SeatedGame.start(rule, RuleSet.RENJU, 15);
                for (; game.isOpening(); game = game.apply(anyKindOfAction(game, random))) {
                    checkPrompt(game);
                    steps.add(rule + "." + game.game().ply() + "." + game.duty());
                }
                SeatedGame playing = i % 2 == 0 ? game : game.apply(anyKindOfAction(game, random));
                assertThat(inBoth(phrases -> phrases.prompt(playing))).startsWith("Place a stone for");
                assertThat(ENGLISH.prompt(game.end(Outcome.draw(Outcome.Reason.AGREEMENT))))
                        .isEqualTo("The players agreed to a draw.");
            }
        }
        assertThat(steps)
                .containsAll(Language.ENGLISH.texts.keySet().stream()
                        .filter(key -> key.matches(".*\\.\\d\\..*"))
                        .toList());
    }

    private static SeatAction anyKindOfAction(SeatedGame game, Random random) {
        List<SeatAction> actions = game.legalActions();
        return random.nextInt(3) > 0
                ? actions.get(random.nextInt(Math.min(2, actions.size())))
                : Samples.pick(random, actions);
    }

    private static void checkPrompt(SeatedGame game) {
        String prompt = inBoth(phrases -> phrases.prompt(game));
        List<SeatAction> actions = game.legalActions();
        int square = (int) Math.round(Math.sqrt(actions.size() + game.game().ply()));
        assertThat(prompt).doesNotStartWith("Place a stone for");
        if (game.duty() == Duty.PLACE) {
            assertThat(prompt.contains(square + "x" + square)).as(prompt).isEqualTo(square > 3 && square < 15);
            assertThat(prompt.contains("first of three")).as(prompt).isEqualTo(game.stonesDue() == 3);
            assertThat(prompt.contains("second of three")).as(prompt).isEqualTo(game.stonesDue() == 2);
            assertThat(prompt.contains("next to the centre")).as(prompt).isEqualTo(square == 3);
            assertThat(prompt.contains("in the centre")).as(prompt).isEqualTo(square == 1);
        } else if (game.duty() == Duty.CHOOSE_COLOUR) {
            assertThat(prompt.contains(" Or ")).as(prompt).isEqualTo(actions.size() > 2);
            if (game.actions().stream().anyMatch(SeatAction.Declare.class::isInstance)) {
                assertThat(prompt).contains(game.declaredOffers().orElseThrow() + " in all");
            }
        } else if (game.duty() == Duty.DECLARE) {
            assertThat(prompt).contains("1 to " + actions.size() + ".");
        } else if (game.duty() == Duty.OFFER) {
            assertThat(prompt)
                    .contains(
                            (game.offers().size() + 1) + " of " + (game.offers().size() + game.offersDue()));
        }
    }

    @Test
    void linesOfOneStoneAreNamedOnce() {
        Explanation first = Explanation.of(Game.parse("three:3up 15x15").board(), Cell.parse("h8"));
        assertThat(Phrases.in(Locale.ENGLISH).of(first)).containsOnlyOnce("line h8");
    }
}
