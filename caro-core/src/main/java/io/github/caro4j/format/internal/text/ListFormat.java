package io.github.caro4j.format.internal.text;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.io.ListToken;
import io.github.caro4j.format.internal.io.MoveList;
import io.github.caro4j.format.internal.io.Neighbours;
import io.github.caro4j.format.internal.io.RecordFormat;
import io.github.caro4j.format.internal.io.Regex;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.Text;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Move lists as people paste them. The grammar is {@link MoveList}'s; this finds where a list starts and ends. */
public final class ListFormat implements RecordFormat {
    private static final Pattern LABEL = Regex.compile("(?i)[^:：{]{1,200}+[:：]|moves\\h[-=]?");
    private static final Pattern PLAYER = Regex.compile("(?iu)(?:black|white|[bwxo]|[黑白][棋方]?)\\h*+[:：]");
    private static final Pattern FIRST_NUMBER = Regex.compile("(?i)1[.)]\\h*+[a-z]\\d{1,2}\\h");
    private static final Pattern SAYS_MOVES = Regex.compile("(?iu)move|nước|棋[谱譜]|着法");
    private static final Pattern CELL = Regex.compile("(?i)(?<![\\p{L}_])[a-z]{1,2}\\d{1,3}(?!\\d)");
    private static final Pattern ONE_WORD = Regex.compile("(?i)[a-z][a-z0-9]{1,4}[,;]?");
    private static final Pattern LATER_NUMBER = Regex.compile("(?!1\\D)\\d{1,5}[.):]");

    private static final Pattern BLANKS = Regex.compile("\\h++");
    private static final Pattern PAIR = Regex.compile("(?i)[a-z][1-9]\\d?[\\h,;]++[a-z][1-9]\\d?[,;]?");

    /** The lines up to this offset are known to repeat a cell, and need no second look. */
    private long repeatedUpTo;

    private final Neighbours neighbours;
    private final Predicate<Input> startsOtherFormat;

    public ListFormat(Neighbours neighbours, Predicate<Input> startsOtherFormat) {
        this.neighbours = neighbours;
        this.startsOtherFormat = startsOtherFormat;
    }

    /**
     * A line that only looks like a game is a damaged one, unless it stands above a record of another format: "Gomoku
     * 15x15 final".
     */
    @Override
    public boolean recognises(Input in) {
        String line = in.peekLine();
        Matcher header = TextFormat.HEADER.matcher(line);
        boolean headed = header.lookingAt();
        List<ListToken> tokens = ListToken.of(headed ? line.substring(header.end()) : line);
        if (PLAYER.matcher(line).lookingAt() && in.lookAhead(() -> namesPlayers(in))) {
            return false;
        } else if (ListToken.isList(tokens) && (headed || tokens.size() > 1)) {
            return true;
        }
        int inCells = line.length() - CELL.matcher(line).replaceAll("").length();
        boolean likeGame = headed
                || ListToken.isList(tokens)
                || (inCells > 0
                        && (labelEnd(line) > 0
                                || FIRST_NUMBER.matcher(line).lookingAt()
                                || 2L * inCells
                                        > line.chars()
                                                .filter(c -> !Text.isSpace(c))
                                                .count()));
        return likeGame
                && !in.lookAhead(() -> {
                    in.readLine();
                    in.skipSpace();
                    return startsOtherFormat.test(in);
                });
    }

    /** "Black: AI1" and "White: AI2" above a game are no moves. In a list, a third such line would follow. */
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

    /** Whether the line is the start of a list, and not just like one. */
    public static boolean isCertain(String line) {
        return TextFormat.HEADER.matcher(line).lookingAt() || isList(line) || labelEnd(line) > 0;
    }

    /** Where the moves start after a label such as "Moves:", or 0. "Round: R1" is a title. */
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
    public Contents read(Input in, Draft draft) {
        String line = in.readLine();
        Matcher header = TextFormat.HEADER.matcher(line);
        Board board = header.lookingAt() ? Tokens.start(header.group(2)) : null;
        int start = board != null ? header.end() : labelEnd(line);
        if (board != null && header.group(1) != null) {
            draft.rules = Rules.named(Text.lower(header.group(1)));
        } else if (board == null && start > 0) {
            draft.warn(Flaw.LEFT_OUT, "the label %q was left out", line.substring(0, start));
        }
        if (board == null) {
            warnIfBare(ListToken.of(line.substring(start)), in.line(), draft);
        }
        MoveList list = new MoveList(draft);
        list.addLine(line.substring(start), in.line());
        readLaterLines(in, list, start > 0 || isScoreSheet(line, in), draft);
        list.finish();
        if (list.turns() == 0 && start < line.length()) {
            throw Flaw.UNREADABLE.damage("%q holds no move", line);
        } else if (board != null) {
            draft.result = draft.result.stated().isPresent() ? draft.result : Result.ofText(null, null);
            return draft.finish(board.width(), board.height());
        }
        SkippedLetter.warn(draft);
        return draft.finishWithoutSize();
    }

    private void warnIfBare(List<ListToken> tokens, int line, Draft draft) {
        if (ListToken.isList(tokens) && !tokens.get(0).isNumber()) {
            neighbours.warnIfGoingOn(ListToken.cells(tokens), line, draft);
        }
    }

    /** Whether this line and those below it have a pair of moves each, but perhaps the last, and no cell twice. */
    private boolean isScoreSheet(String first, Input in) {
        return in.offset() >= repeatedUpTo
                && PAIR.matcher(first).matches()
                && in.lookAhead(() -> {
                    Set<Cell> seen = new HashSet<>(Cell.parseAll(first));
                    boolean fresh = true;
                    for (boolean paired = true; fresh && paired; ) {
                        String line = in.readLine();
                        paired = PAIR.matcher(line).matches();

                        for (Cell cell : paired ? Cell.parseAll(line) : List.<Cell>of()) {
                            fresh &= seen.add(cell);
                        }
                    }
                    repeatedUpTo = fresh ? 0 : in.offset();
                    return fresh && seen.size() > 2;
                });
    }

    /** Below a label or a header, all new moves belong to the list. */
    private void readLaterLines(Input in, MoveList list, boolean announced, Draft draft) {
        Set<Cell> taken = new HashSet<>(draft.stones);
        neighbours.ended(draft, in.line());
        while (!list.isClosed()
                && !in.peekLine().isEmpty()
                && (list.isInComment() || goesOn(in, list, announced, taken, draft))) {
            int before = draft.stones.size();
            list.addLine(in.readLine(), in.line());
            taken.addAll(draft.stones.subList(before, draft.stones.size()));
            neighbours.ended(draft, in.line());
        }
    }

    private boolean goesOn(Input in, MoveList list, boolean announced, Set<Cell> taken, Draft draft) {
        String next = in.peekLine();
        if (TextFormat.HEADER.matcher(next).lookingAt() || next.startsWith("{[")) {
            return false;
        } else if (list.hasOneMoveALine() && ONE_WORD.matcher(next).matches()) {
            draft.warn(Flaw.GAMES_UNCLEAR, "lines of one move each were read as one game", "");
            return true;
        }
        List<ListToken> tokens = ListToken.of(next);
        if (list.turns() == 0) {
            if (ListToken.isList(tokens)) {
                draft.warn(Flaw.GAMES_UNCLEAR, "the size above line %s was applied to the moves below it", in.line());
            }
            return ListToken.isList(tokens);
        }
        boolean allNew = ListToken.isList(tokens)
                && !tokens.get(0).isNumber()
                && Collections.disjoint(taken, ListToken.cells(tokens));
        if (list.isContinuedBy(tokens) || (allNew && (announced || list.isColoured()))) {
            return true;
        }
        warnIfBare(tokens, in.line(), draft);
        return false;
    }

    @Override
    public void skipRest(Input in) {
        while (LATER_NUMBER.matcher(in.peekLine()).lookingAt()
                || ONE_WORD.matcher(in.peekLine()).matches()) {
            in.readLine();
        }
    }
}
