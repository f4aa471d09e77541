package io.github.caro4j.examples.desktop.text;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Score;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.examples.desktop.model.Analyst;
import io.github.caro4j.examples.desktop.model.DeadRun;
import io.github.caro4j.examples.desktop.model.Document;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.study.Judgement;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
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
        if (session.isEditing()) {
            return session.text("edit");
        }
        Optional<Outcome> outcome = model().game().outcome();
        if (outcome.isPresent()) {
            return result(outcome.get());
        }
        return model().opening()
                .map(opening -> session.text("opening.turn", actor(opening)))
                .orElse(session.text("turn", model().game().board().sideToMove()));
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
        if (model().document().computer().isPresent()) {
            return session.text(session.opponent.isToAct() ? "who.computer" : "who.you");
        }
        return nameOf(session.opponent.sideToAct()).orElse(session.text("who." + opening.seatToAct()));
    }

    private Optional<String> nameOf(Side side) {
        return model().document()
                .tag(side == Side.X ? GameRecord.PLAYER_X : GameRecord.PLAYER_O)
                .filter(name -> !name.isBlank());
    }

    /** The rules, the size, the players and the result. */
    public String setting() {
        Document document = model().document();
        String players = Stream.of(Side.values())
                .flatMap(side -> document
                        .computer()
                        .filter(computer -> computer.side() == side)
                        .map(computer -> session.text("level." + computer.level()))
                        .or(() -> nameOf(side))
                        .map(name -> name + " (" + side + ")")
                        .stream())
                .collect(Collectors.joining(" – "));
        return Stream.of(
                        session.messages().nameOf(document.rules()),
                        document.record().width() + " × " + document.record().height(),
                        players,
                        document.record()
                                .result()
                                .filter(any -> model().game().outcome().isEmpty())
                                .map(result -> session.text("result", result(result)))
                                .orElse(""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** What a player might wonder about; often nothing. */
    public String remark() {
        if (session.isEditing()) {
            return session.text(session.editor.wasRefused() ? "edit.refused" : "edit.help");
        }
        Game game = model().game();
        Analyst analyst = session.analyst;
        return analyst.hint()
                .map(cell -> session.text("hint.is", cell))
                .or(() -> analyst.solution().map(this::solution))
                .or(() -> when(analyst.isAsked(), "thinking"))
                .or(this::refusal)
                .or(() -> model().opening().map(opening -> (colour().orElse("") + " " + duty(opening)).strip()))
                .or(() -> analyst.judgement().filter(Judgement::isWorthALook).map(this::judgement))
                .or(() -> game.outcome().map(this::reason))
                .or(() -> deadRun(true))
                .or(() -> when(session.opponent.isThinking(), "thinking"))
                .or(() -> deadRun(false))
                .or(() -> when(session.opponent.isToAct(), "reviewing"))
                .or(() -> colour().filter(any -> model().document().seated().isPresent()))
                .orElse("");
    }

    /** The person's, which a swap by the computer changes. */
    private Optional<String> colour() {
        return model().document()
                .computer()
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
                        outcome.winner().map(Side::name).orElse(""));
    }

    /** Of a click, or of the record's next move. */
    public Optional<String> refusal() {
        return model().refusal().map(refusal -> {
            if (refusal instanceof IllegalMoveException illegal) {
                return illegal.cell() + ": " + session.text("refusal." + illegal.refusal());
            }
            return model().opening()
                    .map(opening -> session.text("refusal.opening") + " " + duty(opening))
                    .orElse(session.text("refusal.record"));
        });
    }

    private String duty(SeatedGame opening) {
        List<SeatAction> actions = opening.legalActions();
        boolean takes = actions.stream().anyMatch(SeatAction.Take.class::isInstance);
        boolean places = actions.stream().anyMatch(SeatAction.Place.class::isInstance);
        boolean offers = actions.stream().anyMatch(SeatAction.Offer.class::isInstance);
        String key = takes
                ? (places ? "takeOrPlace" : offers ? "takeOrOffer" : "take")
                : offers ? "offer" : !places ? "declare" : opening.offers().isEmpty() ? "place" : "pick";
        Game game = opening.game();
        return session.text(
                "duty." + key,
                game.ply() + 1,
                game.board().sideToMove(),
                opening.offers().size() + 1,
                offersDue(opening));
    }

    /** Found by making them. */
    private static int offersDue(SeatedGame opening) {
        SeatedGame game = opening;
        while (true) {
            Optional<SeatAction> offer = game.legalActions().stream()
                    .filter(SeatAction.Offer.class::isInstance)
                    .findFirst();
            if (offer.isEmpty()) {
                return game.offers().size();
            }
            game = game.apply(offer.get());
        }
    }

    private String solution(Solution solution) {
        return session.text(
                "solution." + solution.status(),
                model().game().board().sideToMove(),
                (solution.line().size() + 1) / 2);
    }

    public String judgement(Judgement judgement) {
        return session.text(
                judgement.missedWin() ? "judgement.missedWin" : "judgement." + judgement.grade(),
                judgement.move().cell(),
                percent(judgement.loss()),
                judgement.best().bestMove());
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

    public String line(Analysis analysis) {
        Score score = analysis.score();
        return score.forcedWinner()
                        .map(side -> session.text(
                                "analysis.forced", side, (score.plies().orElseThrow() + 1) / 2))
                        .orElse(percent(score.winChance()))
                + "  " + analysis.line().stream().map(Cell::toString).collect(Collectors.joining(" "));
    }
}
