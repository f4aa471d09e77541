package io.github.caro4j.format.internal.tree;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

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
import org.jspecify.annotations.Nullable;

/**
 * An opening rule, and the actions that were taken under it until the end of the opening.
 *
 * @param passes whether passes are allowed, or null if {@link Tokens#impliesPasses} gives the right answer
 */
public record Opening(
        OpeningRule rule,
        List<SeatAction> actions,
        @Nullable Boolean passes) {
    /** No opening rule has more actions than this. */
    private static final int MOST_ACTIONS = 32;

    public static Opening of(SeatedGame game) {
        List<SeatAction> all = game.actions();
        // After the opening, each action is one ply.
        int count = all.size() - (game.game().ply() - game.openingPlies());
        boolean allowed = game.equals(game.withPasses(true));
        Boolean passes = allowed == impliesPasses(game.game()) ? null : allowed;
        return new Opening(game.openingRule(), List.copyOf(all.subList(0, count)), passes);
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
        return new Opening(rule, actions.stream().map(change).collect(toList()), passes);
    }

    private SeatedGame replay(Board start) {
        SeatedGame game = SeatedGame.start(rule, start).withPasses(true);
        for (SeatAction action : actions) {
            game = game.apply(action);
        }
        return game;
    }

    /** Returns the seated game for a whole game that starts with this opening's stones. */
    public SeatedGame replay(Game game) {
        SeatedGame seated = replay(game.history().start());
        for (Ply ply : game.history().plies().subList(seated.game().ply(), game.ply())) {
            seated = seated.apply(ply instanceof Move move ? new SeatAction.Place(move.cell()) : new SeatAction.Pass());
        }
        seated = seated.withPasses(passes != null ? passes : impliesPasses(game));
        return Tokens.declaredEnding(game).map(seated::end).orElse(seated);
    }

    /**
     * Returns whether the line starts with this opening's stones. If the opening is unfinished, it must end there too.
     */
    public boolean fits(Line line) {
        try {
            SeatedGame game = replay(line.start());
            List<Ply> stones = game.game().history().plies();
            int count = line.plies().size();
            int compared = game.isOpening() ? count : Math.min(stones.size(), count);
            return line.earlier() == 0 && stones.equals(line.plies().subList(0, compared));
        } catch (IllegalArgumentException illegal) {
            return false;
        }
    }

    /** Returns the rule and the actions as in a seated game's text. SGF files store this, so it must not change. */
    @Override
    public String toString() {
        return Text.lower(rule.name()).replace('_', '-')
                + (passes == null ? "" : Tokens.ofPasses(passes))
                + actions.stream().map(action -> " " + action).collect(joining());
    }

    private static boolean impliesPasses(Game game) {
        return Tokens.impliesPasses(game.board().rules(), game.history().plies());
    }
}
