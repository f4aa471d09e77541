package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.GAMES_UNCLEAR;
import static io.github.caro4j.format.Problem.Kind.LEFT_OUT;
import static io.github.caro4j.format.Problem.Kind.UNREADABLE;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.Text;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where a pasted move list starts and ends. {@link MoveList} reads its moves. */
final class ListFormat implements RecordFormat {
    private static final Pattern LABEL = Regex.compile("(?i)[^:：{]{1,200}+[:：]|moves\\h[-=]?");
    private static final Pattern PLAYER = Regex.compile("(?iu)(?:black|white|[bwxo]|[黑白][棋方]?)\\h*+[:：]");
    private static final Pattern FIRST_NUMBER = Regex.compile("(?i)1[.)]\\h*+[a-z]\\d{1,2}\\h");
    private static final Pattern SAYS_MOVES = Regex.compile("(?iu)move|nước|棋[谱譜]|着法");
    private static final Pattern CELL = Regex.compile("(?i)(?<![\\p{L}_])[a-z]{1,2}\\d{1,3}(?!\\d)");
    private static final Pattern ONE_WORD = Regex.compile("(?i)[a-z][a-z0-9]{1,4}[,;]?");
    private static final Pattern LATER_NUMBER = Regex.compile("(?!1\\D)\\d{1,5}[.):]");

    private static final Pattern BLANKS = Regex.compile("\\h++");
    private static final Pattern PAIR = Regex.compile("(?i)[a-z][1-9]\\d?[\\h,;]++[a-z][1-9]\\d?[,;]?");

    /** The lines before this offset are known to repeat a cell, so {@link #isScoreSheet} need not look again. */
    private long repeatedUpTo;

    private final WrappedLines wrapped;

    /** Tells whether a record of another format starts at the input's position. */
    private final BooleanSupplier startsOtherFormat;

    ListFormat(WrappedLines wrapped, BooleanSupplier startsOtherFormat) {
        this.wrapped = wrapped;
        this.startsOtherFormat = startsOtherFormat;
    }

    /**
     * A line that is mostly like a list is recognised too, so that a typing error is reported and the game is not
     * skipped as a title. The exception is a line above a record of another format, such as "Gomoku 15x15 final".
     */
    @Override
    public boolean recognises(Input in) {
        String line = in.peekLine();
        Matcher header = MoveList.HEADER.matcher(line);
        boolean headed = header.lookingAt();
        List<ListToken> tokens = ListToken.of(headed ? line.substring(header.end()) : line);
        if (PLAYER.matcher(line).lookingAt() && in.lookAhead(() -> namesPlayers(in))) {
            return false;
        } else if (ListToken.isList(tokens) && (headed || tokens.size() > 1)) {
            return true;
        }
        int inCells = line.length() - CELL.matcher(line).replaceAll("").length();
        boolean mostlyCells =
                2L * inCells > line.chars().filter(c -> !Text.isSpace(c)).count();
        boolean startsLikeList =
                inCells > 0 && (labelEnd(line) > 0 || FIRST_NUMBER.matcher(line).lookingAt());
        return (headed || ListToken.isList(tokens) || startsLikeList || mostlyCells)
                && !in.belowLine(startsOtherFormat);
    }

    /** The lines "Black: AI1" and "White: AI2" name the players. If they were moves, a third such line would follow. */
    private static boolean namesPlayers(Input in) {
        for (int lines = 0; lines < 2 && PLAYER.matcher(in.peekLine()).lookingAt(); lines++) {
            if (BLANKS.split(in.readLine(), 3).length > 2) {
                return false;
            }
        }
        return in.skipSpace() != Input.END && !PLAYER.matcher(in.peekLine()).lookingAt();
    }

    private static boolean isList(String text) {
        return ListToken.isList(ListToken.of(text));
    }

    @Override
    public boolean surelyRecognises(Input in) {
        String line = in.peekLine();
        return recognises(in) && (MoveList.HEADER.matcher(line).lookingAt() || isList(line) || labelEnd(line) > 0);
    }

    /** Returns where the moves start after a label such as "Moves:", or 0 with no label. "Round: R1" is a title. */
    private static int labelEnd(String line) {
        Matcher label = LABEL.matcher(line);
        if (!label.lookingAt() || isList(line) || !isList(line.substring(label.end()))) {
            return 0;
        }
        List<Cell> cells = ListToken.cells(ListToken.of(line.substring(label.end())));
        boolean likeMoves = cells.size() > 1
                && cells.stream().limit(2).allMatch(cell -> Math.max(cell.x(), cell.y()) < Draft.USUAL_SIZE);
        return likeMoves || SAYS_MOVES.matcher(label.group()).find() ? label.end() : 0;
    }

    @Override
    public void read(Input in, Draft draft) {
        String line = in.readLine();
        Matcher header = MoveList.HEADER.matcher(line);
        Board board = header.lookingAt() ? Tokens.start(header.group(2)) : null;
        int start = board != null ? header.end() : labelEnd(line);
        if (board != null) {
            draft.setUp(board);
            draft.rules = header.group(1) == null ? Rules.NONE : Rules.named(Text.lower(header.group(1)));
        } else {
            if (start > 0) {
                draft.warn(LEFT_OUT, "the label %q was left out", line.substring(0, start));
            }
            warnIfBare(ListToken.of(line.substring(start)), in.line(), draft);
        }
        MoveList list = new MoveList(draft);
        list.addLine(line.substring(start), in.line());
        boolean announced = start > 0 || (in.offset() >= repeatedUpTo && in.lookAhead(() -> isScoreSheet(line, in)));
        readLaterLines(in, list, announced, draft);
        list.finish();
        if (list.turns() == 0 && start < line.length()) {
            throw UNREADABLE.error("%q holds no move", line);
        } else if (board != null) {
            draft.result = draft.result.stated().isPresent() ? draft.result : Result.ofText(null, null);
        } else {
            SkippedLetter.warn(draft);
            draft.size = draft.guessSize();
        }
    }

    private void warnIfBare(List<ListToken> tokens, int line, Draft draft) {
        if (ListToken.isList(tokens) && !tokens.get(0).isNumber()) {
            wrapped.warnIfGoingOn(ListToken.cells(tokens), line, draft);
        }
    }

    /** Returns whether this line and the next ones have two moves each, as on a score sheet, and no cell twice. */
    private boolean isScoreSheet(String first, Input in) {
        Set<Cell> seen = new HashSet<>();
        for (String line = first; PAIR.matcher(line).matches(); line = in.readLine()) {
            if (!Cell.parseAll(line).stream().allMatch(seen::add)) {
                repeatedUpTo = in.offset();
                return false;
            }
        }
        return seen.size() > 2;
    }

    /** If a label or a size has announced the list, then every later line with only new cells belongs to it. */
    private void readLaterLines(Input in, MoveList list, boolean announced, Draft draft) {
        Set<Cell> taken = new HashSet<>(draft.stones);
        wrapped.ended(draft, in.line());
        while (list.wantsLine(in, () -> goesOn(in, list, announced, taken, draft))) {
            int before = draft.stones.size();
            list.addLine(in.readLine(), in.line());
            taken.addAll(draft.stones.subList(before, draft.stones.size()));
            wrapped.ended(draft, in.line());
        }
    }

    private boolean goesOn(Input in, MoveList list, boolean announced, Set<Cell> taken, Draft draft) {
        String next = in.peekLine();
        if (MoveList.HEADER.matcher(next).lookingAt() || next.startsWith("{[")) {
            return false;
        } else if (list.hasOneMoveALine() && ONE_WORD.matcher(next).matches()) {
            draft.warn(GAMES_UNCLEAR, "lines of one move each were read as one game", "");
            return true;
        }
        List<ListToken> tokens = ListToken.of(next);
        boolean moves = ListToken.isList(tokens);
        if (list.turns() == 0 && moves) {
            draft.warn(GAMES_UNCLEAR, "the size above line %s was applied to the moves below it", in.line());
        }
        boolean allNew = moves && !tokens.get(0).isNumber() && Collections.disjoint(taken, ListToken.cells(tokens));
        if (list.turns() == 0 ? moves : list.isContinuedBy(tokens) || (allNew && (announced || list.isColoured()))) {
            return true;
        }
        warnIfBare(tokens, in.line(), draft);
        return false;
    }

    @Override
    public void skipRest(Input in) {
        in.skipLinesWhile(() -> LATER_NUMBER.matcher(in.peekLine()).lookingAt() || in.lineIs(ONE_WORD));
    }
}
