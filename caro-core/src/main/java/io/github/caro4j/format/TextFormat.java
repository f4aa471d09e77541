package io.github.caro4j.format;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.internal.text.Text;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Our own line, and the move lists that people paste. */
final class TextFormat {
    private static final Pattern OWN_LINE = Pattern.compile("(?i)(?:[a-z][a-z0-9+-]*\\h+)?\\d+x\\d+(?:\\h|$)");
    private static final Pattern CELL = Pattern.compile("(?i)(?<![\\p{L}_])[a-z]{1,2}\\d{1,3}(?!\\d)");
    private static final Pattern ONE_WORD = Pattern.compile("(?i)[a-z][a-z0-9]{1,4}[,;]?");
    private static final Pattern SPACED_CELLS = Pattern.compile("(?i)(?:[a-z]++\\d++(?:\\h++|$))*+");
    private static final Pattern LATER_NUMBER = Pattern.compile("(?!1\\D)\\d{1,5}[.):]");
    private static final Pattern TOKEN = Pattern.compile(
            "(?i)(\\d{1,5})[.):]|([a-z]{1,2}\\d{1,3})(?!\\d)|[\\h,;.>\\u2192\\u2013\\u3001\\uFF0C\\x00-\\x1F-]");

    private final Draft draft;
    private boolean numbersPlies = true;
    private boolean numbersPairs = true;

    private TextFormat(Draft draft) {
        this.draft = draft;
    }

    static boolean looksLikeGame(String line) {
        String packed = String.join("", Text.words(line));
        int inCells = line.length() - CELL.matcher(line).replaceAll("").length();
        return OWN_LINE.matcher(line).lookingAt() || isList(line) || 2 * inCells > packed.length();
    }

    /** Whether a line that looks like a game really ends as one, with a move or a token of our own line. */
    static boolean endsInMoves(String line) {
        Matcher header = OWN_LINE.matcher(line);
        String rest = header.lookingAt() ? line.substring(header.end()) : line;
        return isList(rest) || rest.contains("=") || Text.lower(rest).contains("undone");
    }

    private static boolean isList(String text) {
        return CELL.matcher(text).find() && TOKEN.matcher(text).replaceAll("").isEmpty();
    }

    /** Skips the lines that continue a damaged list. */
    static void skipRest(Input in) {
        do {
            in.skipLine();
            in.skipSpace();
        } while (LATER_NUMBER.matcher(in.peekLine()).lookingAt()
                || ONE_WORD.matcher(in.peekLine()).matches());
    }

    static GameRecord read(Input in, Draft draft) {
        int number = in.line();
        String line = in.readLine();
        Matcher own = OWN_LINE.matcher(line);
        GameLine header = null;
        if (own.lookingAt()) {
            String rest = line.substring(own.end());
            if (rest.isEmpty() && in.skipSpace() != Input.END && isPasted(in.peekLine())) {
                draft.warn("the size on line " + number + " was applied to the moves below it");
                number = in.line();
                rest = in.readLine();
            } else if (SPACED_CELLS.matcher(rest).matches() || !isList(rest)) {
                return draft.finish(GameLine.parse(line));
            }
            header = GameLine.parse(own.group());
            line = rest;
        }
        TextFormat list = new TextFormat(draft);
        list.addMoves(line, number);
        boolean movePerLine = draft.moves.size() == 1;
        while (in.skipSpace() != Input.END) {
            String ahead = in.peekLine();
            if (movePerLine
                    && ONE_WORD.matcher(ahead).matches()
                    && !OWN_LINE.matcher(ahead).lookingAt()) {
                draft.warn("lines of one move each were read as one game");
            } else if (!LATER_NUMBER.matcher(ahead).lookingAt()) {
                break;
            }
            number = in.line();
            list.addMoves(in.readLine(), number);
        }
        return header == null
                ? list.finish()
                : draft.finish(new GameLine(header.rules(), header.start(), GameLine.cells(draft.moves), null, null));
    }

    private static boolean isPasted(String line) {
        return !OWN_LINE.matcher(line).lookingAt() && isList(line);
    }

    private void addMoves(String line, int lineNumber) {
        Matcher token = TOKEN.matcher(line);
        for (int at = 0; at < line.length(); at = token.end()) {
            if (!token.region(at, line.length()).lookingAt()) {
                throw new RecordException(
                        lineNumber, "expected a move such as h8 at " + Text.quote(line.substring(at)));
            }
            int plies = draft.moves.size();
            if (token.group(1) != null) {
                int number = Integer.parseInt(token.group(1));
                numbersPlies &= plies == number - 1;
                numbersPairs &= plies == 2 * (number - 1);
                if (!numbersPlies && !numbersPairs) {
                    throw new RecordException(lineNumber, "the move number " + number + " follows " + plies + " moves");
                }
            } else if (token.group(2) != null) {
                draft.add(plies % 2 == 0 ? Side.X : Side.O, Cell.parse(token.group(2)));
            }
        }
        if (draft.moves.isEmpty()) {
            throw new RecordException(lineNumber, Text.quote(line) + " holds no move");
        }
    }

    private GameRecord finish() {
        Cell farthest = Collections.max(GameLine.cells(draft.moves), Comparator.comparingInt(TextFormat::sizeToHold));
        int needed = sizeToHold(farthest);
        if (needed > 128) {
            throw new IllegalArgumentException(farthest + " is off the largest board, 128x128");
        }
        int size = needed <= 15 ? 15 : Math.max(needed, 20);
        draft.warn("no board size is given, so " + size + "x" + size + " was assumed");
        return draft.finish(new SetUp(size, size, Map.of(), Side.X));
    }

    private static int sizeToHold(Cell cell) {
        return Math.max(cell.x(), cell.y()) + 1;
    }

    static String write(Contents contents, @Nullable RuleSet rules) {
        contents.checkAllTurns(Format.TEXT);
        for (Move move : contents.moves()) {
            if (move.cell().x() < 0 || move.cell().y() < 0) {
                throw Contents.cannotHold(Format.TEXT, "the move " + move + ", which is off the board and has no name");
            }
        }
        Outcome ending = contents.ending();
        Outcome claim = contents.claim();
        if (contents.undone() == null
                && GameRecord.outcomeOnBoard(contents, rules).isPresent()) {
            ending = null;
        } else if (claim != null && GameLine.isDeclared(claim.reason())) {
            ending = claim;
        }
        return contents.toLine(ending).toString();
    }
}
