package io.github.caro4j.examples.desktop;

import io.github.caro4j.Board;
import io.github.caro4j.End;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Run;
import java.util.Optional;

/** Puts the state of the game into words. */
record Commentary(GameModel model, Messages messages) {

    /** Whose turn it is, or the result. */
    String headline() {
        Optional<Outcome> outcome = model.game().outcome();
        if (outcome.isEmpty()) {
            return messages.get("turn", model.game().board().sideToMove());
        }
        return outcome.get().winner().map(side -> messages.get("wins", side)).orElse(messages.get("draw"));
    }

    /** What a player might wonder about; often nothing. */
    String remark() {
        Game game = model.game();
        if (model.hint().isPresent()) {
            return messages.get("hint.is", model.hint().get());
        }
        return model.refusal()
                .map(refusal -> "refusal." + refusal)
                .or(() -> game.outcome().map(outcome -> "reason." + outcome.reason()))
                .or(() -> game.history().last().flatMap(move -> whyNoWin(game.board(), move)))
                .or(this::whyWaiting)
                .map(key -> messages.get(key))
                .orElse("");
    }

    private Optional<String> whyWaiting() {
        return Optional.ofNullable(model.isThinking() ? "thinking" : model.isPersonsTurn() ? null : "reviewing");
    }

    /** The game goes on, so any five through the move is dead. Asking the rule about open ends tells why. */
    private static Optional<String> whyNoWin(Board board, Move move) {
        return board.runsThrough(move.cell()).stream()
                .map(placed -> placed.run().length())
                .filter(length -> length >= 5)
                .findFirst()
                .map(length -> board.rules().winRule().wins(Run.of(move.side(), length, End.OPEN, End.OPEN))
                        ? "noWin.blocked"
                        : "noWin.long");
    }
}
