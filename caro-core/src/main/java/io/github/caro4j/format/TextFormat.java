package io.github.caro4j.format;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.internal.GameLine;
import io.github.caro4j.internal.SetUp;
import io.github.caro4j.internal.Text;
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
    private static final Pattern ONE_CELL = Pattern.compile("(?i)(?:1[.):]\\h*)?[a-z]{1,2}\\d{1,3}[,;]?");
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
        Matcher cells = CELL.matcher(line);
        return OWN_LINE.matcher(line).lookingAt()
                || ONE_CELL.matcher(line).matches()
                || (cells.find() && cells.find(cells.end()));
    }

    static GameRecord read(Input in, Draft draft) {
        int number = in.line();
        String line = in.readLine();
        if (OWN_LINE.matcher(line).lookingAt()) {
            return draft.finish(GameLine.parse(line));
        }
        TextFormat list = new TextFormat(draft);
        list.addMoves(line, number);
        boolean movePerLine = draft.moves.size() == 1;
        while (in.skipSpace() != Input.END) {
            String ahead = in.peekLine();
            if (movePerLine && ONE_CELL.matcher(ahead).matches() && !Text.isDigit(ahead.charAt(0))) {
                draft.warn("lines of one move each were read as one game");
            } else if (!LATER_NUMBER.matcher(ahead).lookingAt()) {
                break;
            }
            number = in.line();
            list.addMoves(in.readLine(), number);
        }
        return list.finish();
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
