package io.github.caro4j.opening;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A seated game as one line of text. This is a stored format: what it wrote once, it must always read. */
final class SeatedText {
    private static final String OPENING = "opening=";

    /** The rules, the size, and the four tokens of a set-up. */
    private static final int MOST_WORDS_OF_A_BOARD = 6;

    private SeatedText() {}

    static String format(SeatedGame seated, boolean passes) {
        Game game = seated.game();
        List<Ply> plies = game.history().plies();
        StringBuilder text = new StringBuilder(80 + 4 * plies.size())
                .append(Game.from(game.history().start()))
                .append(' ')
                .append(OPENING)
                .append(seated.openingRule().token);
        text.append(passes == Tokens.impliesPasses(game.board().rules(), plies) ? "" : Tokens.ofPasses(passes));
        seated.openingActions().forEach(action -> text.append(' ').append(action));
        Outcome ending = game.outcome()
                .filter(outcome -> Tokens.isDeclared(outcome.reason()))
                .orElse(null);
        return Tokens.append(text, plies.subList(seated.openingPlies(), plies.size()), ending)
                .toString();
    }

    static SeatedGame parse(String text, Function<String, ? extends @Nullable RuleSet> rules) {
        Words words = new Words(text);
        for (int taken = 0; taken < MOST_WORDS_OF_A_BOARD && !words.peek().startsWith(OPENING); taken++) {
            words.next();
        }
        String header = words.taken();
        String opening = words.valueOf(OPENING).orElseThrow(() -> notSeated(text));
        Game start = Game.parse(header, rules);
        if (start.canUndo() || start.canRedo()) {
            throw notSeated(text);
        }
        Optional<Boolean> passes = Tokens.passes(words);
        // The passes that the text holds were allowed when they were made.
        SeatedGame seated = SeatedGame.start(named(opening), start.board()).withPasses(true);
        boolean passed = false;
        while (!words.peek().isEmpty()) {
            String cells = seated.isOpening() ? "" : words.takeCells();
            passed |= words.peek().equals("pass");
            seated = cells.isEmpty() ? read(seated, words.next()) : seated.playAll(cells);
        }
        return seated.withPasses(
                passes.orElse(passed || Tokens.impliesPasses(start.board().rules(), List.of())));
    }

    private static IllegalArgumentException notSeated(String text) {
        return new IllegalArgumentException(
                Text.quote(text) + " is not a seated game: expected the rules, the size and the opening,"
                        + " as in \"standard 15x15 opening=swap2 h8\"");
    }

    private static OpeningRule named(String token) {
        for (OpeningRule rule : OpeningRule.values()) {
            if (rule.token.equals(token)) {
                return rule;
            }
        }
        throw new IllegalArgumentException("unknown opening " + Text.quote(token) + ": the openings are "
                + Stream.of(OpeningRule.values()).map(rule -> rule.token).collect(Collectors.joining(", ")));
    }

    private static SeatedGame read(SeatedGame seated, String token) {
        if (token.startsWith(Tokens.END) && !seated.isOver()) {
            return seated.end(Tokens.ending(token));
        }
        SeatAction action;
        try {
            action = SeatAction.parse(token);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(e.getMessage() + "; " + seated.whoMustDoWhat(), e);
        }
        return seated.apply(action);
    }
}
