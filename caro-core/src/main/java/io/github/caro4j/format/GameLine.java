package io.github.caro4j.format;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.History;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a game's one line of text says, legal or not. This is a stored format: what it wrote once, it must always read.
 *
 * @param rules the rule set's name; null in the line of a record that names none
 * @param undone null unless something was taken back; then the ending, if any, was taken back too
 */
record GameLine(
        @Nullable String rules,
        SetUp start,
        List<Cell> moves,
        @Nullable List<Cell> undone,
        @Nullable Outcome ending) {
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,9})x([0-9]{1,9})");
    private static final Pattern MOVE = Pattern.compile("[a-z]+[0-9]+");
    private static final List<Mark> SET_UP = List.of(Mark.X, Mark.O, Mark.WALL);
    private static final String FIRST = "first=";
    private static final String UNDONE = "undone";
    private static final String END = "end=";
    private static final String DRAW = "draw";

    static GameLine of(Game game) {
        Game last = game;
        while (last.canRedo()) {
            last = last.redo();
        }
        History history = game.history();
        return new GameLine(
                game.board().rules().name(),
                SetUp.of(history.start()),
                cells(history.moves()),
                game.canRedo() ? cells(history.undone()) : null,
                last.board().isOver() ? null : last.outcome().orElse(null));
    }

    static List<Cell> cells(List<Move> moves) {
        return moves.stream().map(Move::cell).collect(Collectors.toList());
    }

    Game replay(RuleSet ruleSet) {
        Game game = Game.from(start.build(ruleSet));
        for (Cell cell : moves) {
            game = game.play(cell);
        }
        for (Cell cell : undone == null ? List.<Cell>of() : undone) {
            game = game.play(cell);
        }
        if (ending != null) {
            if (game.outcome().isPresent()) {
                throw new IllegalArgumentException("the ending \"" + ending + "\" follows a finished game");
            }
            game = undone == null ? game.end(ending) : game.end(ending).undo();
        }
        return game.goTo(moves.size());
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ");
        if (rules != null) {
            text.add(rules);
        }
        text.add(start.width() + "x" + start.height());
        for (Mark mark : SET_UP) {
            List<Cell> cells = start.cells(mark);
            if (!cells.isEmpty()) {
                text.add(key(mark) + cells.stream().map(Cell::toString).collect(Collectors.joining(",")));
            }
        }
        if (start.first() == Side.O) {
            text.add(FIRST + "o");
        }
        moves.forEach(cell -> text.add(cell.toString()));
        if (undone != null) {
            text.add(UNDONE);
            undone.forEach(cell -> text.add(cell.toString()));
        }
        if (ending != null) {
            text.add(Text.lower(END + ending.winner().map(Side::name).orElse(DRAW) + ":" + ending.reason()));
        }
        return text.toString();
    }

    private static String key(Mark mark) {
        return mark == Mark.WALL ? "walls=" : Text.lower(mark.name()) + "=";
    }

    static GameLine parse(String text) {
        Deque<String> tokens = new ArrayDeque<>(Text.words(Text.lower(text)));
        String rules = tokens.isEmpty() || SIZE.matcher(tokens.element()).matches() ? null : tokens.remove();
        if (tokens.isEmpty()) {
            throw notAGame(text);
        }
        SetUp start = readStart(tokens);
        List<Cell> moves = readMoves(tokens);
        List<Cell> undone = null;
        if (UNDONE.equals(tokens.peek())) {
            tokens.remove();
            undone = readMoves(tokens);
        }
        Outcome ending = take(tokens, END).map(GameLine::outcome).orElse(null);
        if (!tokens.isEmpty()) {
            throw new IllegalArgumentException(
                    "the token " + Text.quote(tokens.remove()) + " is unknown or out of place");
        }
        return new GameLine(
                rules, start, moves, undone != null && undone.isEmpty() && ending == null ? null : undone, ending);
    }

    static IllegalArgumentException notAGame(String text) {
        return new IllegalArgumentException(
                Text.quote(text) + " is not a game: expected the rules and the size, as in \"caro 15x15 h8 i9\"");
    }

    private static SetUp readStart(Deque<String> tokens) {
        String token = tokens.remove();
        Matcher size = SIZE.matcher(token);
        if (!size.matches()) {
            throw new IllegalArgumentException(Text.quote(token) + " is not a board size such as 15x15");
        }
        Map<Cell, Mark> marks = new HashMap<>();
        for (Mark mark : SET_UP) {
            for (Cell cell : Cell.parseAll(take(tokens, key(mark)).orElse(""))) {
                if (marks.put(cell, mark) != null) {
                    throw new IllegalArgumentException(cell + " is set up twice");
                }
            }
        }
        Side first = take(tokens, FIRST).map(GameLine::side).orElse(Side.X);
        return new SetUp(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)), marks, first);
    }

    private static List<Cell> readMoves(Deque<String> tokens) {
        List<Cell> moves = new ArrayList<>();
        while (!tokens.isEmpty() && MOVE.matcher(tokens.element()).matches()) {
            moves.add(Cell.parse(tokens.remove()));
        }
        return moves;
    }

    /** The value of the next token, if that has this key. */
    private static Optional<String> take(Deque<String> tokens, String key) {
        String token = tokens.peek();
        boolean found = token != null && token.startsWith(key) && token.length() > key.length();
        return found ? Optional.of(tokens.remove().substring(key.length())) : Optional.empty();
    }

    private static Side side(String name) {
        return switch (name) {
            case "x" -> Side.X;
            case "o" -> Side.O;
            default -> throw new IllegalArgumentException(Text.quote(name) + " is not a side: expected x or o");
        };
    }

    private static Outcome outcome(String text) {
        for (Outcome.Reason reason : Outcome.Reason.values()) {
            String suffix = ":" + Text.lower(reason.name());
            if (text.endsWith(suffix) && isDeclared(reason)) {
                String result = text.substring(0, text.length() - suffix.length());
                return result.equals(DRAW) ? Outcome.draw(reason) : Outcome.win(side(result), reason);
            }
        }
        throw new IllegalArgumentException(Text.quote(text) + " is not a declared ending such as x:resignation");
    }

    /** False for the reasons that come from the board alone. */
    static boolean isDeclared(Outcome.Reason reason) {
        return reason != Outcome.Reason.LINE && reason != Outcome.Reason.NO_MOVES;
    }
}
