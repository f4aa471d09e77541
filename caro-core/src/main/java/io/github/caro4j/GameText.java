package io.github.caro4j;

import io.github.caro4j.internal.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A game as one line. This is a stored format: what it wrote once, it must always read. */
final class GameText {
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,9})x([0-9]{1,9})");
    private static final Pattern MOVE = Pattern.compile("[a-z]+[0-9]+");
    private static final List<Mark> SET_UP = List.of(Mark.X, Mark.O, Mark.WALL);
    private static final String FIRST = "first=";
    private static final String UNDONE = "undone";
    private static final String END = "end=";
    private static final String DRAW = "draw";

    private final Deque<String> tokens;

    private GameText(String text) {
        tokens = new ArrayDeque<>(Text.words(Text.lower(text)));
    }

    static String format(History history, @Nullable Outcome ending, boolean hasUndone) {
        Board start = history.start();
        StringJoiner text = new StringJoiner(" ").add(start.rules().name()).add(start.width() + "x" + start.height());
        for (Mark mark : SET_UP) {
            List<Cell> cells = start.cells(mark);
            if (!cells.isEmpty()) {
                text.add(key(mark) + cells.stream().map(Cell::toString).collect(Collectors.joining(",")));
            }
        }
        if (start.sideToMove() == Side.O) {
            text.add(FIRST + "o");
        }
        history.moves().forEach(move -> text.add(move.cell().toString()));
        if (hasUndone) {
            text.add(UNDONE);
            history.undone().forEach(move -> text.add(move.cell().toString()));
        }
        if (ending != null) {
            text.add(Text.lower(END + ending.winner().map(Side::name).orElse(DRAW) + ":" + ending.reason()));
        }
        return text.toString();
    }

    private static String key(Mark mark) {
        return mark == Mark.WALL ? "walls=" : Text.lower(mark.name()) + "=";
    }

    static Game parse(String text, Function<String, ? extends @Nullable RuleSet> rules) {
        GameText reader = new GameText(text);
        if (reader.tokens.size() < 2) {
            throw new IllegalArgumentException(
                    Text.quote(text) + " is not a game: expected the rules and the size, as in \"caro 15x15 h8 i9\"");
        }
        String name = reader.tokens.remove();
        RuleSet ruleSet = rules.apply(name);
        if (ruleSet == null) {
            throw new IllegalArgumentException("unknown rules " + Text.quote(name));
        }
        return reader.readMoves(Game.from(reader.readStart(ruleSet)));
    }

    private Board readStart(RuleSet rules) {
        String token = tokens.remove();
        Matcher size = SIZE.matcher(token);
        if (!size.matches()) {
            throw new IllegalArgumentException(Text.quote(token) + " is not a board size such as 15x15");
        }
        Board.Builder builder = Board.builder(rules, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
        Set<Cell> taken = new HashSet<>();
        for (Mark mark : SET_UP) {
            for (Cell cell : Cell.parseAll(take(key(mark)).orElse(""))) {
                if (!taken.add(cell)) {
                    throw new IllegalArgumentException(cell + " is set up twice");
                }
                builder.put(cell, mark);
            }
        }
        return builder.sideToMove(take(FIRST).map(GameText::side).orElse(Side.X))
                .build();
    }

    private Game readMoves(Game start) {
        Game game = playMoves(start);
        int ply = game.ply();
        boolean hasUndone = UNDONE.equals(tokens.peek());
        if (hasUndone) {
            tokens.remove();
            game = playMoves(game);
        }
        Optional<Outcome> ending = take(END).map(GameText::outcome);
        if (!tokens.isEmpty()) {
            throw new IllegalArgumentException(
                    "the token " + Text.quote(tokens.remove()) + " is unknown or out of place");
        }
        if (ending.isPresent()) {
            if (game.outcome().isPresent()) {
                throw new IllegalArgumentException("the ending \"" + ending.get() + "\" follows a finished game");
            }
            game = game.end(ending.get());
            game = hasUndone ? game.undo() : game;
        }
        return game.goTo(ply);
    }

    private Game playMoves(Game from) {
        Game game = from;
        while (!tokens.isEmpty() && MOVE.matcher(tokens.element()).matches()) {
            game = game.play(Cell.parse(tokens.remove()));
        }
        return game;
    }

    /** The value of the next token, if that has this key. */
    private Optional<String> take(String key) {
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
            if (text.endsWith(suffix)) {
                String result = text.substring(0, text.length() - suffix.length());
                return result.equals(DRAW) ? Outcome.draw(reason) : Outcome.win(side(result), reason);
            }
        }
        throw new IllegalArgumentException(Text.quote(text) + " is not an ending such as x:resignation");
    }
}
