package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CANNOT_HOLD;
import static io.github.caro4j.format.Problem.Kind.UNREADABLE;
import static java.util.Objects.requireNonNullElse;

import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Line;
import io.github.caro4j.format.internal.tree.Opening;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.format.internal.tree.TreeBuilder;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.Words;
import io.github.caro4j.opening.SeatedGame;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * Reads and writes the library's own line of text: a game or a seated game. The moves need not be legal.
 *
 * @param wrapped is shared with {@link ListFormat}, which warns if a line could be the rest of the game above it
 */
record TextFormat(WrappedLines wrapped) implements RecordFormat {
    private static final String UNDONE = "undone";

    @Override
    public TextAfter textAfter() {
        return TextAfter.DAMAGED_RECORD;
    }

    /** A header with no moves, or with moves in another style, is left to {@link ListFormat}. */
    @Override
    public boolean recognises(Input in) {
        String line = in.peekLine();
        Matcher header = MoveList.HEADER.matcher(line);
        if (!header.lookingAt() || header.end() == line.length()) {
            return false;
        }
        Words words = new Words(line.substring(header.end()));
        while (words.isAtPly()) {
            words.next();
        }
        return words.peek().isEmpty()
                || words.peek().equals(UNDONE)
                || words.peek().contains("=");
    }

    @Override
    public void read(Input in, Draft draft) {
        String line = in.readLine();
        Words words = new Words(line);
        if (!Text.isDigit(line.charAt(0))) {
            draft.rules = Rules.named(words.next());
        }
        String afterRules = line.substring(words.taken().length());
        StringBuilder start = new StringBuilder(words.next());
        while (words.peek().contains("=") && !words.peek().startsWith(Tokens.END)) {
            if (words.peek().startsWith("opening=")) {
                readSeated(Tokens.UNJUDGED.name() + " " + afterRules, draft);
                return;
            }
            start.append(' ').append(words.next());
        }
        draft.setUp(Tokens.start(start.toString()));
        Tokens.plies(words, draft.turn, TreeBuilder.MOST_WEIGHT).forEach(draft::add);
        List<Ply> undone = words.skip(UNDONE) ? Tokens.plies(words, draft.turn, TreeBuilder.MOST_WEIGHT) : null;
        draft.result = Result.ofText(undone, Tokens.lastEnding(words));
        wrapped.ended(draft, in.line());
    }

    /**
     * The line's own rules may be missing or unknown, so its first word is replaced and the resolver gives the rules.
     */
    private static void readSeated(String line, Draft draft) {
        try {
            SeatedGame game = SeatedGame.parse(line, name -> requireNonNullElse(draft.rules.known(), Tokens.UNJUDGED));
            draft.opening = Opening.of(game);
            draft.addGame(game.game());
        } catch (IllegalStateException undecidableFoul) {
            // This one record is reported as damaged, so that a stream can go on with the next.
            throw UNREADABLE.error(String.valueOf(undecidableFoul.getMessage()), "");
        }
    }

    static String write(Contents contents) {
        Line line = contents.mainLine();
        RecordFormat.checkTurns(line, line.plies(), "TEXT");
        for (Move move : line.moves()) {
            if (move.cell().x() < 0 || move.cell().y() < 0) {
                throw CANNOT_HOLD.error("TEXT cannot hold the move %s, which is off the board and has no name", move);
            }
        }
        Result result = contents.result();
        String text = (contents.rules().name() + " " + Tokens.of(line.start())).trim()
                + Tokens.of(line.plies(), ending(contents).orElse(null))
                + (result.undone() == null ? "" : " " + UNDONE + Tokens.of(result.undone(), result.outcome()));
        if (text.length() > Input.LONGEST_LINE) {
            throw CANNOT_HOLD.error("TEXT cannot hold a line of more than %s characters", Input.LONGEST_LINE);
        }
        return text;
    }

    /** Returns the ending to write. The text of a game that is already over on the board cannot have one. */
    private static Optional<Outcome> ending(Contents contents) {
        List<Ply> plies = contents.mainLine().plies();
        boolean endsInPasses = plies.size() > 1
                && plies.subList(plies.size() - 2, plies.size()).stream().allMatch(Ply.Pass.class::isInstance);
        Optional<Outcome> declared = contents.result().stated().filter(end -> Tokens.isDeclared(end.reason()));
        return declared.filter(any -> !endsInPasses && !contents.played().isPresent());
    }

    /** Returns whether the record's result can be read back from what {@link #write} writes. */
    static boolean holds(Contents contents, Outcome outcome) {
        return ending(contents).isPresent() || contents.played().equals(Optional.of(outcome));
    }
}
