package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CUT_OFF;
import static io.github.caro4j.format.Problem.Kind.LEFT_OUT;
import static io.github.caro4j.format.Problem.Kind.REPAIRED;
import static io.github.caro4j.format.Problem.Kind.RESULT_CONFLICT;
import static io.github.caro4j.format.Problem.Kind.UNREADABLE;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.format.ListToken.Kind;
import io.github.caro4j.format.internal.tree.Notes;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.internal.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the moves of a list, line by line. Every format that contains a typed list uses this class. Move numbers and
 * colours are optional, but where they are given they must agree with the moves.
 */
final class MoveList {
    /** Matches the start of the library's own text: the rules, which may be missing, and the size. */
    static final Pattern HEADER = Regex.compile("(?i)(?:(" + Rules.WORD + ")\\h++)?(\\d++x\\d++)(?:\\h|$)");

    /** Matches cells with no separator. A comment like that was probably meant as set-up stones. */
    private static final Pattern CELLS = Pattern.compile("(?i)(?:[a-o]\\d{1,2}){2,225}+");

    private static final String WRITE_PASS = "; if it is a pass, write \"pass\"";
    private static final String NEEDS_TAGS = "; PlayOK's moves need its tags above them, such as [GameType \"61,15\"]";

    private final Draft draft;
    private final StringBuilder comment = new StringBuilder();
    private boolean inComment;
    private int line;

    /** The number of moves, passes and PlayOK's choices of a colour so far. */
    private int turns;

    /** Whether 1-0 is a win for O. PlayOK's scores are about seats, and the first seat may hold O. */
    boolean firstSeatHoldsO;

    private int mostOnALine;

    // A list numbers either each move or each pair of moves. Both are possible until a number rules one out.
    private boolean numbersPlies = true;
    private boolean numbersPairs = true;

    private boolean numbered;
    private boolean coloured;
    private boolean dashed;
    private boolean scored;

    /** The colour that was named for the next move. */
    private @Nullable Side colour;

    private boolean endsInNumber;

    MoveList(Draft draft) {
        this.draft = draft;
    }

    void addLine(String text, int number) {
        addLine(text, number, token -> false);
    }

    /** A token for which {@code taken} is true belongs to the caller, and counts as a turn with no stone. */
    void addLine(String text, int number, Predicate<ListToken> taken) {
        line = number;
        int before = turns;
        // A comment that is still open gets its brace again, so that the tokenizer sees it as a comment.
        for (ListToken token : ListToken.of(inComment ? "{" + text : text)) {
            if (taken.test(token)) {
                turns++;
            } else {
                add(token);
            }
            endsInNumber = token.isNumber();
        }
        mostOnALine = Math.max(mostOnALine, turns - before);
    }

    private void add(ListToken token) {
        switch (token.kind()) {
            case COMMENT, REMARK -> {
                String text = token.text();
                inComment = token.kind() == Kind.COMMENT && !text.endsWith("}");
                comment.append(comment.length() == 0 ? "" : "\n");
                comment.append(Text.strip(text.substring(1, text.length() - (inComment ? 0 : 1))));
            }
            case NUMBER, BARE_NUMBER, NUMBER_FOR_O -> checkNumber(token);
            case CELL -> play(new Move(draft.turn, Cell.parse(token.text())));
            case PASS -> play(new Ply.Pass(draft.turn));
            case COLOUR -> colour = token.side();
            case GRADE -> draft.annotate(notes -> graded(notes, token.text()));
            case RESIGNS -> {
                end(Result.ofResignation(colour != null ? colour : draft.turn));
                colour = null;
            }
            case SCORE -> {
                score(token.text());
                scored = true;
            }
            case DASHES -> {
                dashed = true;
                draft.warn(LEFT_OUT, "%q after move " + turns + " was skipped" + WRITE_PASS, token.text());
            }
            case JUNK, SEPARATOR -> throw unreadable("expected a move such as h8 at %q", token.text());
        }
    }

    private void checkNumber(ListToken token) {
        int number = token.number();
        boolean forO = token.kind() == Kind.NUMBER_FOR_O;
        if (forO && turns == 0) {
            throw unreadable("the list starts with %q, so the move of X is missing and O would be first", token.text());
        } else if (token.kind() == Kind.BARE_NUMBER && !numbered && turns > 0) {
            throw unreadable("expected a move such as h8 at %q", token.text());
        } else if (forO && number == 0) {
            draft.warn(LEFT_OUT, "the dots after move %s were skipped, and may stand for missing moves", turns);
            return;
        }
        numbered = true;
        numbersPlies &= turns == number - 1;
        numbersPairs &= turns == 2 * (number - 1) + (forO ? 1 : 0);
        if (!numbersPlies && !numbersPairs) {
            String hints = dashed ? " and a dash" + WRITE_PASS + NEEDS_TAGS : colour != null ? NEEDS_TAGS : "";
            throw unreadable("the move number %s follows " + turns + " moves" + hints, number);
        }
    }

    private void play(Ply ply) {
        if (scored || draft.result.stated().isPresent()) {
            throw unreadable("the move %s follows the result", ply);
        } else if (colour != null && colour != ply.side()) {
            String cause = turns == 0 ? "O cannot be first" : "it is " + ply.side() + "'s turn";
            throw unreadable("move %s is given to " + colour + ", but " + cause, turns + 1);
        } else if (coloured && colour == null) {
            throw unreadable("move %s has no colour, although those before it have", turns + 1);
        }
        coloured = colour != null;
        colour = null;
        flushComment();
        draft.add(ply);
        turns++;
    }

    private static Notes graded(Notes notes, String marks) {
        return switch (marks) {
            case "!?" -> notes.withOthers(Map.of("IT", List.of("")));
            case "?!" -> notes.withOthers(Map.of("DO", List.of("")));
            default -> notes.withGrade(marks.startsWith("!") ? marks.length() : -marks.length());
        };
    }

    /** Reads a result in any words. */
    void score(String text) {
        Result result = Results.read(text, "", draft);
        end(firstSeatHoldsO ? result.withScoreSwapped() : result);
    }

    /** A list may give its result twice, as in "White resigns 1-0". The first is kept, and the second must agree. */
    private void end(Result result) {
        if (result.stated().filter(draft.result::contradicts).isPresent()) {
            throw RESULT_CONFLICT.errorAt(line, "the record gives two results that disagree", "");
        }
        draft.result = draft.result.stated().isPresent() ? draft.result : result;
    }

    private void flushComment() {
        if (CELLS.matcher(comment).matches()) {
            draft.warn(REPAIRED, "%q was taken for a comment; set-up stones need two pairs of braces", comment);
        }
        if (comment.length() > 0) {
            draft.annotate(notes -> notes.withComment(comment.toString()));
            comment.setLength(0);
        }
    }

    void finish() {
        if (inComment) {
            throw CUT_OFF.errorAt(line, "a comment lacks its %q", "}");
        } else if (colour != null) {
            throw CUT_OFF.errorAt(line, "the list ends in a colour with no move", "");
        }
        flushComment();
    }

    private RecordException unreadable(String sentence, Object detail) {
        return UNREADABLE.errorAt(line, sentence, detail);
    }

    int turns() {
        return turns;
    }

    /** Returns whether a score has ended the list. */
    boolean isClosed() {
        return scored && !inComment;
    }

    /** Returns whether the next line is a part of this list. Outside a comment, the caller's test decides. */
    boolean wantsLine(Input in, BooleanSupplier continues) {
        return !isClosed() && !in.peekLine().isEmpty() && (inComment || continues.getAsBoolean());
    }

    /** Returns whether a line with these tokens must be a part of this list, because it cannot start a new one. */
    boolean isContinuedBy(List<ListToken> next) {
        if (next.isEmpty() || next.get(0).kind() == Kind.JUNK) {
            return false;
        }
        ListToken first = next.get(0);
        boolean clean = !ListToken.has(next, Kind.JUNK);
        Optional<ListToken> number = next.stream().filter(ListToken::isNumber).findFirst();
        if (number.isPresent()) {
            boolean later = number.get().number() > 1 || number.get().kind() == Kind.NUMBER_FOR_O;
            return later && (first.kind() == Kind.NUMBER || (numbered && (clean || ListToken.has(next, Kind.CELL))));
        }
        int moves = ListToken.cells(next).size();
        boolean hasNoMove = moves == 0 && first.kind() != Kind.REMARK;
        boolean completesPair = numbered && numbersPairs && turns % 2 == 1 && moves == 1;
        boolean startsWithO = coloured && first.kind() == Kind.COLOUR && first.side() == Side.O;
        return colour != null || endsInNumber || (clean && (hasNoMove || completesPair || startsWithO));
    }

    boolean hasOneMoveALine() {
        return mostOnALine == 1;
    }

    boolean isColoured() {
        return coloured;
    }
}
