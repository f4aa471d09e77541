package io.github.caro4j.format.internal.text;

import io.github.caro4j.Board;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.io.Neighbours;
import io.github.caro4j.format.internal.io.RecordFormat;
import io.github.caro4j.format.internal.io.Regex;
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
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Our own line: the text of a game or of a seated game, whose moves need not be legal. */
public final class TextFormat implements RecordFormat.Writable {
    /** The rules, which a record may lack, and the size. */
    static final Pattern HEADER = Regex.compile("(?i)(?:([a-z][a-z0-9+-]*+)\\h++)?(\\d++x\\d++)(?:\\h|$)");

    private static final String UNDONE = "undone";

    /** Shared with the reader of lists, which must know whether a line could be the rest of the game above. */
    private final Neighbours neighbours;

    public TextFormat(Neighbours neighbours) {
        this.neighbours = neighbours;
    }

    /** A header with no moves, or with moves in another style, starts a list. */
    @Override
    public boolean recognises(Input in) {
        String line = in.peekLine();
        Matcher header = HEADER.matcher(line);
        if (!header.lookingAt() || header.end() == line.length()) {
            return false;
        }
        Words words = new Words(line.substring(header.end()));
        while (Tokens.isPly(words.peek())) {
            words.next();
        }
        return words.peek().isEmpty()
                || words.peek().equals(UNDONE)
                || words.peek().contains("=");
    }

    @Override
    public Contents read(Input in, Draft draft) {
        String line = in.readLine();
        Words words = new Words(line);
        boolean named = !Text.isDigit(line.charAt(0));
        if (named) {
            draft.rules = Rules.named(words.next());
        }
        StringBuilder start = new StringBuilder(words.next());
        while (words.peek().contains("=") && !words.peek().startsWith(Tokens.END)) {
            if (words.peek().startsWith("opening=")) {
                return readSeated(named ? line : Tokens.UNJUDGED + " " + line, draft);
            }
            start.append(' ').append(words.next());
        }
        Board board = Tokens.start(start.toString());
        draft.setUp(board);
        Tokens.plies(words, draft.turn(), TreeBuilder.MOST_WEIGHT).forEach(draft::add);
        List<Ply> undone = words.skip(UNDONE) ? Tokens.plies(words, draft.turn(), TreeBuilder.MOST_WEIGHT) : null;
        draft.result = Result.ofText(undone, Tokens.lastEnding(words));
        neighbours.ended(draft, in.line());
        return draft.finish(board.width(), board.height());
    }

    private static Contents readSeated(String line, Draft draft) {
        SeatedGame game =
                SeatedGame.parse(line, name -> Objects.requireNonNullElse(draft.rules.known(), Tokens.UNJUDGED));
        draft.opening = Opening.of(game);
        return draft.finish(game.game());
    }

    @Override
    public String write(Contents contents) {
        Line line = contents.mainLine();
        RecordFormat.checkTurns(line, line.plies(), "TEXT");
        for (Move move : line.moves()) {
            if (move.cell().x() < 0 || move.cell().y() < 0) {
                throw Flaw.CANNOT_HOLD.damage(
                        "TEXT cannot hold the move %s, which is off the board and has no name", move);
            }
        }
        Result result = contents.result();
        String text = (contents.rules().name() + " " + Tokens.of(line.start())).trim()
                + Tokens.of(line.plies(), ending(contents).orElse(null))
                + (result.undone() == null ? "" : " " + UNDONE + Tokens.of(result.undone(), result.outcome()));
        if (text.length() > Input.LONGEST_LINE) {
            throw Flaw.CANNOT_HOLD.damage("TEXT cannot hold a line of more than %s characters", Input.LONGEST_LINE);
        }
        return text;
    }

    /** No ending can follow a game that is over. */
    private static Optional<Outcome> ending(Contents contents) {
        List<Ply> plies = contents.mainLine().plies();
        boolean endsInPasses = plies.size() > 1
                && plies.subList(plies.size() - 2, plies.size()).stream().allMatch(Ply.Pass.class::isInstance);
        return contents.result()
                .stated()
                .filter(end -> Tokens.isDeclared(end.reason())
                        && !endsInPasses
                        && !contents.played().isPresent());
    }

    @Override
    public boolean holdsResult(Contents contents, Outcome outcome) {
        return ending(contents).isPresent() || contents.played().equals(Optional.of(outcome));
    }
}
