package io.github.caro4j.format.internal.text;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.format.internal.Contents;
import io.github.caro4j.format.internal.Draft;
import io.github.caro4j.format.internal.Input;
import io.github.caro4j.format.internal.Line;
import io.github.caro4j.format.internal.Neighbours;
import io.github.caro4j.format.internal.Opening;
import io.github.caro4j.format.internal.RecordFormat;
import io.github.caro4j.format.internal.Result;
import io.github.caro4j.format.internal.Tokens;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.Words;
import io.github.caro4j.opening.SeatedGame;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Our own line: the text of a game or of a seated game, whose moves need not be legal. */
public final class TextFormat implements RecordFormat.Writable {
    /** The rules, which a record may lack, and the size. */
    static final Pattern HEADER = Pattern.compile("(?i)(?:([a-z][a-z0-9+-]*+)\\h++)?(\\d++x\\d++)(?:\\h|$)");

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
            draft.setRules(words.next());
        }
        StringJoiner start = new StringJoiner(" ").add(words.next());
        if (words.peek().startsWith("opening=")) {
            return readSeated(named ? line : Tokens.UNJUDGED + " " + line, draft);
        }
        while (words.peek().contains("=") && !words.peek().startsWith(Tokens.END)) {
            start.add(words.next());
        }
        Board board = Tokens.start(start.toString());
        draft.setUp(board);
        Tokens.plies(words, draft.turn()).forEach(draft::add);
        draft.result = words.skip(UNDONE)
                ? Result.ofUndone(Tokens.plies(words, draft.turn()), Tokens.lastEnding(words))
                : Result.ofEnding(Tokens.lastEnding(words));
        neighbours.ended(draft, in.line());
        return judged(draft.finish(board.width(), board.height()));
    }

    private static Contents readSeated(String line, Draft draft) {
        SeatedGame game = SeatedGame.parse(line, name -> draft.rules().orElse(Tokens.UNJUDGED));
        draft.opening = Opening.of(game);
        return draft.finish(game.game());
    }

    /** A text with no ending leaves it to the play to give the result. */
    static Contents judged(Contents contents) {
        return contents.result().equals(Result.NONE)
                ? contents.withResult(
                        Result.ofClaim(contents.played().flatMap(Game::outcome).orElse(null)))
                : contents;
    }

    @Override
    public String write(Contents contents) {
        Line line = contents.mainLine();
        Result result = contents.result();
        Optional<Game> played = contents.played();
        List<Ply> plies =
                played.map(game -> game.history().plies()).orElseGet(() -> line.playable(result.outlastsPasses()));
        line.checkTurns(plies, "TEXT");
        for (Move move : line.moves()) {
            if (move.cell().x() < 0 || move.cell().y() < 0) {
                throw Writable.cannotHold("TEXT", "the move " + move + ", which is off the board and has no name");
            }
        }
        String text = (contents.ruleName() == null ? "" : contents.ruleName() + " ") + Tokens.of(line.start());
        if (result.undone() != null) {
            return text + Tokens.of(plies, null) + " " + UNDONE + Tokens.of(result.undone(), result.ending());
        }
        boolean endsInPasses = plies.size() > 1
                && plies.subList(plies.size() - 2, plies.size()).stream().allMatch(Ply.Pass.class::isInstance);
        Optional<Outcome> ending = contents.outcome()
                .filter(outcome -> Tokens.isDeclared(outcome.reason())
                        && !endsInPasses
                        && !played.flatMap(Game::outcome).isPresent());
        return text + Tokens.of(plies, ending.orElse(null));
    }
}
