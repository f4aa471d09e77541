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

/**
 * Writes and reads a seated game as one line of text. Users store these texts, so every text that a release has written
 * must stay readable.
 */
final class SeatedText {
    private static final String OPENING = "opening=";

    /**
     * The most words that can come before {@code opening=}: the rules, the size, and four tokens for a set-up position.
     */
    private static final int MAX_HEADER_WORDS = 6;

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
        Outcome ending = Tokens.declaredEnding(game).orElse(null);
        return Tokens.append(text, plies.subList(seated.openingPlies(), plies.size()), ending)
                .toString();
    }

    static SeatedGame parse(String text, Function<String, ? extends @Nullable RuleSet> rules) {
        Words words = new Words(text);
        for (int taken = 0; taken < MAX_HEADER_WORDS && !words.peek().startsWith(OPENING); taken++) {
            words.next();
        }
        String header = words.taken();
        String opening = words.valueOf(OPENING).orElseThrow(() -> notSeated(text));
        Game start = Game.parse(header, rules);
        if (start.canUndo() || start.canRedo()) {
            throw notSeated(text);
        }
        Optional<Boolean> passes = Tokens.passes(words);
        // A pass in the text was legal when it was made, even if passes were forbidden later. So passes are allowed
        // during the replay, and the stored setting is applied at the end.
        SeatedGame seated = SeatedGame.start(named(opening), start.board()).withPasses(true);
        boolean passed = false;
        while (!words.peek().isEmpty()) {
            // After the opening, playing a whole series of cells is faster than applying one action at a time.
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
