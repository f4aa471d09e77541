package io.github.caro4j;

import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads a game as one line of text, in the format that {@link Game#toString()} describes. Users store these
 * texts, so every text that a release has written must stay readable.
 */
final class GameText {
    static final String PASS = "pass";

    private static final Pattern SIZE = Pattern.compile("([0-9]{1,9})x([0-9]{1,9})");
    private static final List<Mark> SET_UP = List.of(Mark.X, Mark.O, Mark.WALL);

    private static final String UNDONE = "undone";
    private static final String END = "end=";

    private GameText() {}

    /** Writes the game. The ending is a separate argument because it is written even when it has been undone. */
    static String format(Game game, @Nullable Outcome ending) {
        Board start = game.history().start();
        StringBuilder text = new StringBuilder(start.rules() + " " + start.width() + "x" + start.height());
        // Most games start on an empty board, and this test saves three scans of that board.
        boolean blank = start.stoneCount() == 0 && start.setting.playableCells == start.width() * start.height();
        for (Mark mark : blank ? List.<Mark>of() : SET_UP) {
            List<Cell> cells = start.cells(mark);
            if (!cells.isEmpty()) {
                text.append(cells.stream().map(Cell::toString).collect(Collectors.joining(",", " " + key(mark), "")));
            }
        }
        text.append(start.sideToMove() == Side.O ? " first=o" : "");
        game.history().plies().forEach(ply -> text.append(' ').append(token(ply)));
        if (game.canRedo()) {
            text.append(' ').append(UNDONE);
            game.history().undonePlies().forEach(ply -> text.append(' ').append(token(ply)));
        }
        return (ending == null ? text : text.append(' ').append(END).append(ending.stored())).toString();
    }

    private static String token(Ply ply) {
        return ply instanceof Move move ? move.cell().toString() : PASS;
    }

    private static String key(Mark mark) {
        return mark == Mark.WALL ? "walls=" : Text.lower(mark.name()) + "=";
    }

    /** Reads a game. Each move is played as soon as it is read, so a long text is refused at its first illegal move. */
    static Game parse(String text, Function<String, ? extends @Nullable RuleSet> resolver) {
        Words words = new Words(text);
        String name = words.next();
        if (words.peek().isEmpty() || SIZE.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    Text.quote(text) + " is not a game: expected the rules and the size, as in \"caro 15x15 h8 i9\"");
        }
        Game game = play(Game.from(start(words, RuleSetText.parse(name, resolver))), words);
        int played = game.ply();
        boolean undone = words.skip(UNDONE);
        game = play(game, words);
        Outcome ending = words.valueOf(END).map(GameText::ending).orElse(null);
        words.requireEnd();
        if (ending != null) {
            if (game.isOver()) {
                throw new IllegalArgumentException("the ending \"" + ending + "\" follows a finished game");
            }
            game = undone ? game.end(ending).undo() : game.end(ending);
        }
        return game.goTo(played);
    }

    /** Reads the size of the board and the start position. */
    private static Board start(Words words, RuleSet rules) {
        String word = words.next();
        Matcher size = SIZE.matcher(word);
        if (!size.matches()) {
            throw new IllegalArgumentException(Text.quote(word) + " is not a board size such as 15x15");
        }
        Board.Builder builder = Board.builder(rules, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
        Set<Cell> taken = new HashSet<>();
        for (Mark mark : SET_UP) {
            for (CellNames names = new CellNames(words.valueOf(key(mark)).orElse("")); names.hasNext(); ) {
                Cell cell = names.next();
                builder.put(cell, mark);
                if (!taken.add(cell)) {
                    throw new IllegalArgumentException(cell + " is set up twice");
                }
            }
        }
        return builder.sideToMove(words.valueOf("first=").map(GameText::side).orElse(Side.X))
                .build();
    }

    /** Plays the moves and passes that come next, and stops at the first word that is neither. */
    private static Game play(Game game, Words words) {
        while (words.isAtPly()) {
            game = game.playAll(words.next());
        }
        return game;
    }

    private static Outcome ending(String text) {
        Outcome outcome = Outcome.ofStored(text);
        if (!outcome.reason().isDeclared()) {
            throw new IllegalArgumentException(Text.quote(text) + " is not a declared ending such as x:resignation");
        }
        return outcome;
    }

    static Side side(String name) {
        return switch (name) {
            case "x" -> Side.X;
            case "o" -> Side.O;
            default -> throw new IllegalArgumentException(Text.quote(name) + " is not a side: expected x or o");
        };
    }
}
