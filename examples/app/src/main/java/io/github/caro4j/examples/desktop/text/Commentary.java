package io.github.caro4j.examples.desktop.text;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.RefusedException;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Score;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.examples.desktop.model.Analyst;
import io.github.caro4j.examples.desktop.model.DeadRun;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Quiz;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.Duty;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.study.Judgement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the state of a session into words. */
public record Commentary(Session session) {
    private GameModel model() {
        return session.model;
    }

    /** Whose turn it is, or the result. */
    public String headline() {
        if (session.editor.isOpen()) {
            return session.text("edit");
        }
        Quiz quiz = session.quiz;
        if (quiz.isOpen()) {
            String count = quiz.count() + (quiz.isFinding() ? "+" : "");
            return quiz.count() > 0
                    ? session.text("quiz.title", quiz.number(), count)
                    : session.text(quiz.isSeries() ? "quiz.puzzles" : "tryAgain");
        }
        Optional<Outcome> outcome = model().game().outcome();
        if (outcome.isPresent()) {
            return model().computer()
                    .flatMap(computer -> outcome.get()
                            .winner()
                            .map(side -> session.text(side == computer.side() ? "wins.computer" : "wins.you")))
                    .orElse(result(outcome.get()));
        }
        return model().opening()
                .map(opening -> session.text("opening.turn", actor(opening)))
                .orElse(session.text("turn", session.board().sideToMove()));
    }

    private String result(Outcome outcome) {
        return outcome.winner()
                .map(side -> outcome.reason() == Outcome.Reason.RESIGNATION
                        ? session.text("resigned", side.opponent())
                        : session.text("wins", side))
                .orElse(session.text("draw"));
    }

    /** By name, since a colour may still change hands. */
    private String actor(SeatedGame opening) {
        if (model().computer().isPresent()) {
            return session.text(model().isComputersTurn() ? "who.computer" : "who.you");
        }
        return nameOf(model().sideToAct()).orElse(session.text("who." + opening.seatToAct()));
    }

    private Optional<String> nameOf(Side side) {
        return model().document()
                .tag(side == Side.X ? GameRecord.PLAYER_X : GameRecord.PLAYER_O)
                .filter(name -> !name.isBlank());
    }

    /**
     * Returns two rows about the game: its rules, size and result, and its players. The result belongs to the main
     * line, so a variation is called a variation instead.
     */
    public String details() {
        Board board = session.board();
        String rules = session.messages().nameOf(board.rules()) + " · " + board.width() + " × " + board.height();
        Optional<String> result = when(!model().isOnMainLine(), "variation")
                .or(() -> model().document().record().result().map(outcome -> session.text("result", result(outcome))));
        String players = Stream.of(Side.values())
                .flatMap(side -> nameOf(side)
                        .or(() -> when(model().computerSide().equals(Optional.of(side)), "opponent.computer"))
                        .map(name -> name + " (" + session.messages().nameOf(side) + ")")
                        .stream())
                .collect(Collectors.joining(" – "));
        return rules + result.map(text -> " · " + text).orElse("") + "\n" + players;
    }

    /** Returns the most important thing that the player may wonder about, which is often nothing. */
    public String remark() {
        return session.notice()
                .or(() -> when(session.editor.isOpen(), "edit.help"))
                .orElseGet(() -> session.quiz.isOpen() ? quizRemark(session.quiz) : gameRemark());
    }

    private String quizRemark(Quiz quiz) {
        if (quiz.isSeries() && quiz.count() == 0 && !quiz.isFinding()) {
            return session.text("quiz.none");
        }
        String rules = session.messages().nameOf(session.board().rules());
        Optional<Integer> difficulty = quiz.puzzle().map(found -> found.puzzle().difficulty());
        return session.text("quiz." + quiz.state(), session.board().sideToMove())
                + difficulty
                        .map(some -> "\n" + session.text("quiz.difficulty", rules, some))
                        .orElse("");
    }

    private String gameRemark() {
        Game game = model().game();
        Analyst analyst = session.analyst;
        return analyst.hint()
                .map(cell -> session.text("hint.is", cell))
                .or(() -> analyst.solution().map(this::solution))
                .or(() -> when(analyst.isThinking(), "thinking"))
                .or(this::refusal)
                .or(() -> model().opening().map(opening -> (colour().orElse("") + " " + duty(opening)).strip()))
                .or(() -> session.reviewer.mistakeAt(model().node()).map(this::judgement))
                .or(() -> game.outcome().map(this::reason))
                .or(() -> deadRun(true))
                .or(() -> when(session.opponent.isThinking(), "thinking"))
                .or(() -> deadRun(false))
                .or(() -> when(model().isComputersTurn(), "reviewing"))
                .or(() -> colour().filter(any -> model().document().seated().isPresent()))
                .orElse("");
    }

    /** The person's, which a swap by the computer changes. */
    private Optional<String> colour() {
        return model().computer()
                .map(computer -> session.text("holding", computer.side().opponent()));
    }

    private Optional<String> when(boolean condition, String key) {
        return condition ? Optional.of(session.text(key)) : Optional.empty();
    }

    private String reason(Outcome outcome) {
        boolean longer =
                outcome.reason() == Outcome.Reason.LINE && outcome.line().size() > 5;
        return longer
                ? session.text("reason.longLine", outcome.line().size())
                : session.text(
                        "reason." + outcome.reason(),
                        outcome.winner().map(session.messages()::nameOf).orElse(""));
    }

    /** Of a click, or of the record's next move. */
    public Optional<String> refusal() {
        return model().refusal().map(refusal -> {
            if (refusal instanceof IllegalMoveException illegal) {
                return illegal.cell() + ": " + session.text("refusal." + illegal.refusal());
            }
            return refusal instanceof RefusedException refused
                            && model().opening().isPresent()
                    ? session.text("refusal." + refused.refusal()) + " "
                            + duty(model().opening().get())
                    : session.text("refusal.record");
        });
    }

    private String duty(SeatedGame opening) {
        List<SeatAction> actions = opening.legalActions();
        String alternative = opening.duty() != Duty.CHOOSE_COLOUR
                ? ""
                : actions.stream().anyMatch(SeatAction.Place.class::isInstance)
                        ? ".orPlace"
                        : actions.stream().anyMatch(SeatAction.Offer.class::isInstance) ? ".orOffer" : "";
        Game game = opening.game();
        return session.text(
                "duty." + opening.duty() + alternative,
                game.ply() + 1,
                game.board().sideToMove(),
                opening.offers().size() + 1,
                opening.offers().size() + opening.offersDue());
    }

    private String solution(Solution solution) {
        return session.text(
                "solution." + solution.status(),
                model().game().board().sideToMove(),
                (solution.line().size() + 1) / 2);
    }

    /** The better move is left out until the player asks for it, so that the mistake can be tried again. */
    public String judgement(Judgement judgement) {
        String key = judgement.missedWin() ? "judgement.missedWin" : "judgement." + judgement.grade();
        return session.text(key, judgement.move().cell(), percent(judgement.before() - judgement.after()))
                + judgement.betterLine().stream()
                        .filter(any -> session.reviewer.isRevealed(judgement))
                        .findFirst()
                        .map(better -> " " + session.text("judgement.better", better))
                        .orElse("");
    }

    private Optional<String> deadRun(boolean throughLastMove) {
        Optional<Cell> last = model().game().history().last().map(Move::cell);
        return DeadRun.on(model().game().board()).stream()
                .filter(run ->
                        !throughLastMove || last.filter(run.cells()::contains).isPresent())
                .findFirst()
                .map(run -> session.text(
                        run.blocked() ? "noWin.blocked" : "noWin.long",
                        run.cells().get(0) + "–" + run.cells().get(run.cells().size() - 1)));
    }

    static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    public String score(Analysis analysis) {
        Score score = analysis.score();
        return score.forcedWinner()
                .map(side ->
                        session.text("analysis.forced", side, (score.plies().orElseThrow() + 1) / 2))
                .orElse(percent(score.winChance()));
    }
}
