package io.github.caro4j.format.internal.tree;

import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.Words;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** An opening rule, and the actions that were taken under it until the opening was through. */
public record Opening(OpeningRule rule, List<SeatAction> actions) {
    /** No opening has more. */
    private static final int MOST_ACTIONS = 32;

    public static Opening of(SeatedGame game) {
        List<SeatAction> all = game.actions();
        SeatedGame replayed = SeatedGame.start(
                game.openingRule(),
                game.game().board().rules(),
                game.game().board().width());
        int count = 0;
        while (count < all.size() && replayed.isOpening()) {
            replayed = replayed.apply(all.get(count++));
        }
        return new Opening(game.openingRule(), List.copyOf(all.subList(0, count)));
    }

    /** Reads what {@link #toString()} wrote. */
    public static Opening parse(String text) {
        Words words = new Words(text);
        OpeningRule rule =
                OpeningRule.valueOf(words.next().toUpperCase(Locale.ROOT).replace('-', '_'));
        List<SeatAction> actions = new ArrayList<>();
        while (!words.peek().isEmpty() && actions.size() <= MOST_ACTIONS) {
            actions.add(SeatAction.parse(words.next()));
        }
        return new Opening(rule, actions);
    }

    Opening map(UnaryOperator<SeatAction> change) {
        return new Opening(rule, actions.stream().map(change).collect(Collectors.toList()));
    }

    private SeatedGame replay(RuleSet rules, int size) {
        SeatedGame game = SeatedGame.start(rule, rules, size);
        for (SeatAction action : actions) {
            game = game.apply(action);
        }
        return game;
    }

    /** The whole game, which starts with this opening's stones. */
    public SeatedGame replay(Game game) {
        SeatedGame seated = replay(game.board().rules(), game.board().width());
        for (Ply ply : game.history().plies().subList(seated.game().ply(), game.ply())) {
            seated = seated.apply(ply instanceof Move move ? new SeatAction.Place(move.cell()) : new SeatAction.Pass());
        }
        return game.outcome()
                .filter(outcome -> Tokens.isDeclared(outcome.reason()))
                .map(seated::end)
                .orElse(seated);
    }

    /** Whether the line starts with this opening's stones, and goes on only if the opening is through. */
    public boolean isBorneBy(Line line) {
        try {
            SeatedGame game = replay(Tokens.UNJUDGED, line.start().width());
            List<Ply> stones = game.game().history().plies();
            int compared = game.isOpening()
                    ? line.plies().size()
                    : Math.min(stones.size(), line.plies().size());
            return line.startsEmpty()
                    && line.start().width() == line.start().height()
                    && stones.equals(line.plies().subList(0, compared));
        } catch (IllegalArgumentException illegal) {
            return false;
        }
    }

    /** A stored form: the rule and the actions, as in a seated game's text. */
    @Override
    public String toString() {
        return Text.lower(rule.name()).replace('_', '-')
                + actions.stream().map(action -> " " + action).collect(Collectors.joining());
    }
}
