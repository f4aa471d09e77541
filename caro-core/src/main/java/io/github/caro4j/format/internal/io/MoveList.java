package io.github.caro4j.format.internal.io;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.tree.Notes;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.internal.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The one grammar of move lists. Numbers and colours add nothing, but they must agree with the moves. */
public final class MoveList {
    private static final Pattern CELLS = Pattern.compile("(?i)(?:[a-o]\\d{1,2}){2,225}+");

    private final Draft draft;
    private final StringBuilder comment = new StringBuilder();
    private boolean inComment;
    private int line;

    /** Moves, passes, and whatever else takes a turn. */
    private int turns;

    private int mostOnALine;
    private boolean numbersPlies = true;
    private boolean numbersPairs = true;
    private boolean numbered;
    private boolean coloured;
    private boolean dashed;
    private boolean scored;
    private boolean scoresAreSwapped;
    private @Nullable Side colour;
    private ListToken.Kind last = ListToken.Kind.SEPARATOR;

    public MoveList(Draft draft) {
        this.draft = draft;
    }

    public void addLine(String text, int number) {
        addLine(text, number, token -> false);
    }

    /** The caller may take a token for itself, as a turn with no stone. */
    public void addLine(String text, int number, Predicate<ListToken> taken) {
        line = number;
        int before = turns;
        boolean allComment = inComment && text.indexOf('}') < 0;
        for (ListToken token : allComment
                ? List.of(new ListToken(ListToken.Kind.COMMENT, "{" + text))
                : ListToken.of(inComment ? "{" + text : text)) {
            if (taken.test(token)) {
                turns++;
            } else {
                add(token);
            }
            last = token.kind();
        }
        mostOnALine = Math.max(mostOnALine, turns - before);
    }

    private void add(ListToken token) {
        switch (token.kind()) {
            case COMMENT -> {
                inComment = !token.text().endsWith("}");
                comment.append(comment.length() == 0 ? "" : "\n")
                        .append(Text.strip(
                                token.text().substring(1, token.text().length() - (inComment ? 0 : 1))));
            }
            case REMARK ->
                comment.append(comment.length() == 0 ? "" : "\n")
                        .append(token.text(), 1, token.text().length() - 1);
            case NUMBER, BARE_NUMBER, NUMBER_FOR_O -> checkNumber(token);
            case CELL -> play(new Move(draft.turn(), Cell.parse(token.text())));
            case PASS -> play(new Ply.Pass(draft.turn()));
            case COLOUR -> colour = token.side();
            case GRADE -> draft.annotate(notes -> graded(notes, token.text()));
            case RESIGNS -> {
                end(Result.of(
                        Outcome.win((colour != null ? colour : draft.turn()).opponent(), Outcome.Reason.RESIGNATION)));
                colour = null;
            }
            case SCORE -> {
                score(token.text());
                scored = true;
            }
            case DASHES -> {
                dashed = true;
                draft.warn(
                        Flaw.LEFT_OUT,
                        "%q after move " + turns + " was skipped; if it is a pass, write \"pass\"",
                        token.text());
            }
            case JUNK, SEPARATOR -> throw damage("expected a move such as h8 at %q", token.text());
        }
    }

    private void checkNumber(ListToken token) {
        int number = token.number();
        boolean forO = token.kind() == ListToken.Kind.NUMBER_FOR_O;
        if (forO && turns == 0) {
            throw damage("the list starts with %q, so the move of X is missing and O would be first", token.text());
        } else if (token.kind() == ListToken.Kind.BARE_NUMBER && !numbered && turns > 0) {
            throw damage("expected a move such as h8 at %q", token.text());
        } else if (forO && number == 0) {
            draft.warn(Flaw.LEFT_OUT, "the dots after move %s were skipped, and may stand for missing moves", turns);
            return;
        }
        numbered = true;
        numbersPlies &= turns == number - 1;
        numbersPairs &= turns == 2 * (number - 1) + (forO ? 1 : 0);
        if (!numbersPlies && !numbersPairs) {
            throw damage(
                    "the move number %s follows " + turns + " moves"
                            + (dashed ? "; if \"--\" is a pass, write \"pass\"" : "")
                            + (dashed || colour != null
                                    ? "; PlayOK's moves need its tags above them, such as [GameType \"61,15\"]"
                                    : ""),
                    number);
        }
    }

    private void play(Ply ply) {
        if (scored || draft.result.stated().isPresent()) {
            throw damage("the move %s follows the result", ply);
        } else if (colour != null && colour != ply.side()) {
            throw damage(
                    "move %s is given to " + colour + ", but it is " + ply.side() + "'s turn"
                            + (turns == 0 ? ": O cannot be first" : ""),
                    turns + 1);
        } else if (coloured && colour == null) {
            throw damage("move %s has no colour, although those before it have", turns + 1);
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

    /** From now on, 1-0 is a win for O. */
    public void swapScores() {
        scoresAreSwapped = true;
    }

    /** Takes a result in any words. */
    public void score(String text) {
        Result result = Results.read(text, "", draft);
        Optional<Side> winner = result.stated().flatMap(Outcome::winner);
        end(
                scoresAreSwapped && winner.isPresent() && text.contains("1")
                        ? Result.ofWinner(winner.get().opponent())
                        : result);
    }

    /** A score may repeat what a resignation has said. */
    private void end(Result result) {
        if (draft.result.contradicts(result.stated())) {
            throw Flaw.RESULT_CONFLICT.at(line, "the record gives two results that disagree", "");
        }
        draft.result = draft.result.stated().isPresent() ? draft.result : result;
    }

    private void flushComment() {
        if (CELLS.matcher(comment).matches()) {
            draft.warn(Flaw.REPAIRED, "%q was taken for a comment; set-up stones need two pairs of braces", comment);
        }
        if (comment.length() > 0) {
            draft.annotate(notes -> notes.withComment(comment.toString()));
            comment.setLength(0);
        }
    }

    public void finish() {
        if (inComment) {
            throw Flaw.CUT_OFF.at(line, "a comment lacks its %q", "}");
        } else if (colour != null) {
            throw Flaw.CUT_OFF.at(line, "the list ends in a colour with no move", "");
        }
        flushComment();
    }

    private Damage damage(String sentence, Object detail) {
        return Flaw.UNREADABLE.at(line, sentence, detail);
    }

    public int turns() {
        return turns;
    }

    /** Whether a score has ended the list. */
    public boolean isClosed() {
        return scored && !inComment;
    }

    public boolean isInComment() {
        return inComment;
    }

    /** Whether a line of these tokens can only be more of this list. */
    public boolean isContinuedBy(List<ListToken> next) {
        if (next.isEmpty() || next.get(0).kind() == ListToken.Kind.JUNK) {
            return false;
        }
        ListToken first = next.get(0);
        boolean clean = !ListToken.has(next, ListToken.Kind.JUNK);
        Optional<ListToken> number = next.stream().filter(ListToken::isNumber).findFirst();
        if (number.isPresent()) {
            boolean later = number.get().number() > 1 || number.get().kind() == ListToken.Kind.NUMBER_FOR_O;
            return later
                    && (first.kind() == ListToken.Kind.NUMBER
                            || (numbered && (clean || ListToken.has(next, ListToken.Kind.CELL))));
        }
        int moves = ListToken.cells(next).size();
        boolean awaitsMove = colour != null
                || last == ListToken.Kind.NUMBER
                || last == ListToken.Kind.BARE_NUMBER
                || last == ListToken.Kind.NUMBER_FOR_O;
        return awaitsMove
                || (clean
                        && ((moves == 0 && first.kind() != ListToken.Kind.REMARK)
                                || (numbered && numbersPairs && turns % 2 == 1 && moves == 1)
                                || (coloured && first.kind() == ListToken.Kind.COLOUR && first.side() == Side.O)));
    }

    public boolean hasOneMoveALine() {
        return mostOnALine == 1;
    }

    public boolean isColoured() {
        return coloured;
    }
}
