package io.github.caro4j.format.internal.tree;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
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
import org.jspecify.annotations.Nullable;

/**
 * An opening rule, and the actions that were taken under it until the opening was through.
 *
 * @param passes whether they are allowed; null where the rules and the moves imply it
 */
public record Opening(
        OpeningRule rule,
        List<SeatAction> actions,
        @Nullable Boolean passes) {
    /** No opening has more. */
    private static final int MOST_ACTIONS = 32;

    public static Opening of(SeatedGame game) {
        List<SeatAction> all = game.actions();
        SeatedGame replayed =
                SeatedGame.start(game.openingRule(), game.game().history().start());
        int count = 0;
        while (count < all.size() && replayed.isOpening()) {
            replayed = replayed.apply(all.get(count++));
        }
        boolean allowed = game.equals(game.withPasses(true));
        return new Opening(
                game.openingRule(),
                List.copyOf(all.subList(0, count)),
                allowed == impliesPasses(game.game()) ? null : allowed);
    }

    /** Reads what {@link #toString()} wrote. */
    public static Opening parse(String text) {
        Words words = new Words(text);
        OpeningRule rule =
                OpeningRule.valueOf(words.next().toUpperCase(Locale.ROOT).replace('-', '_'));
        Boolean passes = Tokens.passes(words).orElse(null);
        List<SeatAction> actions = new ArrayList<>();
        while (!words.peek().isEmpty() && actions.size() <= MOST_ACTIONS) {
            actions.add(SeatAction.parse(words.next()));
        }
        return new Opening(rule, actions, passes);
    }

    Opening map(UnaryOperator<SeatAction> change) {
        return new Opening(rule, actions.stream().map(change).collect(Collectors.toList()), passes);
    }

    private SeatedGame replay(Board start) {
        SeatedGame game = SeatedGame.start(rule, start).withPasses(true);
        for (SeatAction action : actions) {
            game = game.apply(action);
        }
        return game;
    }

    /** The whole game, which starts with this opening's stones. */
    public SeatedGame replay(Game game) {
        SeatedGame seated = replay(game.history().start());
        for (Ply ply : game.history().plies().subList(seated.game().ply(), game.ply())) {
            seated = seated.apply(ply instanceof Move move ? new SeatAction.Place(move.cell()) : new SeatAction.Pass());
        }
        seated = seated.withPasses(passes != null ? passes : impliesPasses(game));
        return game.outcome()
                .filter(outcome -> Tokens.isDeclared(outcome.reason()))
                .map(seated::end)
                .orElse(seated);
    }

    /** Whether the line starts with this opening's stones, and goes on only if the opening is through. */
    public boolean isBorneBy(Line line) {
        try {
            SeatedGame game = replay(line.start());
            List<Ply> stones = game.game().history().plies();
            int compared = game.isOpening()
                    ? line.plies().size()
                    : Math.min(stones.size(), line.plies().size());
            return line.earlier() == 0 && stones.equals(line.plies().subList(0, compared));
        } catch (IllegalArgumentException illegal) {
            return false;
        }
    }

    /** A stored form: the rule and the actions, as in a seated game's text. */
    @Override
    public String toString() {
        return Text.lower(rule.name()).replace('_', '-')
                + (passes == null ? "" : Tokens.ofPasses(passes))
                + actions.stream().map(action -> " " + action).collect(Collectors.joining());
    }

    private static boolean impliesPasses(Game game) {
        return Tokens.impliesPasses(game.board().rules(), game.history().plies());
    }
}
