package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CANNOT_HOLD;
import static io.github.caro4j.format.Problem.Kind.LEFT_OUT;
import static io.github.caro4j.format.Problem.Kind.REPAIRED;
import static io.github.caro4j.format.Problem.Kind.RESULT_UNKNOWN;
import static io.github.caro4j.format.Problem.Kind.RULES_GUESSED;
import static io.github.caro4j.format.Problem.Kind.UNREADABLE;

import io.github.caro4j.Board;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Outcome.Reason;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Line;
import io.github.caro4j.format.internal.tree.Node;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.format.internal.tree.TreeBuilder;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and writes PSQ, the format of Piskvork and Gomocup. A file has a header and one move on each line. The names,
 * an end code and the league may follow, and each of those is optional.
 */
final class PsqFormat implements RecordFormat {
    private static final Pattern HEADER_START = Regex.compile("(?i)Piskvorky\\h*+\\d");
    private static final Pattern HEADER =
            Regex.compile("(?i)Piskvorky\\h*+(\\d{1,9})\\h*+x\\h*+(\\d{1,9})\\h*+(?:,(.*+))?");

    /** Matches the rest of the header: the kind of each seat (0 is a person), and the seat that began. */
    private static final Pattern SEATS = Regex.compile("\\h*+(\\d++)\\h*+:\\h*+(\\d++)\\h*+,\\h*+(\\d++).*+");

    private static final Pattern END_CODE = Regex.compile("-?\\d++");
    private static final Pattern LEAGUE = Regex.compile("(-?\\d++)\\h*+,\\h*+(\\p{L}[^,]*+)");
    private static final String EXACT_RULES = "rules=";
    private static final Pattern KNOWN_LEAGUE = Regex.compile("freestyle|fastgame|standard|renju|caro");

    private static boolean isHeader(String line) {
        return line.regionMatches(true, 0, "P", 0, 1)
                && HEADER_START.matcher(line).lookingAt();
    }

    @Override
    public boolean recognises(Input in) {
        return isHeader(in.peekLine());
    }

    /** Returns the next line, or an empty string if the input ends or another record starts. */
    private static String lineAhead(Input in) {
        return isHeader(in.peekLine()) ? "" : in.peekLine();
    }

    @Override
    public void read(Input in, Draft draft) {
        String line = in.readLine();
        Matcher header = HEADER.matcher(line);
        if (!header.matches()) {
            throw UNREADABLE.error("%q is not a header such as \"Piskvorky 20x20, 11:11, 0\"", line);
        }
        MoveLines.read(in, 1, draft);
        String first = lineAhead(in);
        int firstLine = in.line();
        List<String> names = readNames(in);
        boolean ended = in.lineIs(END_CODE) && (!names.isEmpty() || isEndWithoutNames(in.peekLine()));
        if (ended) {
            in.readLine();
        }
        Matcher league = LEAGUE.matcher(lineAhead(in));
        String rest = lineAhead(in);
        if (league.matches()) {
            in.readLine();
            readLeague(league.group(1), league.group(2), draft);
        } else if (!rest.isEmpty() && !PsqNames.isName(rest)) {
            String fault = ended ? "%q follows the end of the game" : "%q is not a move such as 10,11,250";
            // If moves go on after the lines that were taken for names, then the first of those is a damaged move.
            boolean movesGoOn = MoveLines.isMove(rest) && !ended;
            throw UNREADABLE.errorAt(movesGoOn ? firstLine : in.line(), fault, movesGoOn ? first : rest);
        }
        seat(names, SEATS.matcher(Objects.toString(header.group(3), "")), draft);
        draft.size = new Size(Integer.parseInt(header.group(1)), Integer.parseInt(header.group(2)));
    }

    private static boolean isEndWithoutNames(String line) {
        return line.startsWith("-") || line.equals("0");
    }

    private static List<String> readNames(Input in) {
        List<String> names = new ArrayList<>();
        while (names.size() < 2 && isName(in, names.isEmpty())) {
            names.add(PsqNames.read(in.readLine()));
        }
        return names;
    }

    /**
     * A line with only a number is usually the end code, but a player may be called "2048". It is the first name only
     * if a second name follows. It is the second name if an end code follows, or if it is too long for an end code.
     */
    private static boolean isName(Input in, boolean first) {
        String line = lineAhead(in);
        if (!END_CODE.matcher(line).matches() || isEndWithoutNames(line)) {
            return PsqNames.isName(line);
        }
        return in.belowLine(() -> first ? isName(in, false) : line.length() > 2 || in.lineIs(END_CODE));
    }

    /** Gives the names to the colours. They are in the order of the seats, and Piskvork writes none for a person. */
    private static void seat(List<String> names, Matcher seats, Draft draft) {
        boolean known = seats.matches();
        boolean secondBegan = known && seats.group(3).equals("1");
        List<String> bySeat = new ArrayList<>(names);
        if (names.size() == 1) {
            boolean firstIsPerson = known && seats.group(1).equals("0");
            if (!known || firstIsPerson == seats.group(2).equals("0")) {
                Side side = secondBegan ? Side.O : Side.X;
                draft.warn(REPAIRED, "the line %q after the moves was taken for the name of " + side, names.get(0));
            }
            bySeat.add(firstIsPerson && !seats.group(2).equals("0") ? 0 : 1, "");
        }
        if (!names.isEmpty()) {
            draft.tagIfGiven(GameRecord.PLAYER_X, bySeat.get(secondBegan ? 1 : 0));
            draft.tagIfGiven(GameRecord.PLAYER_O, bySeat.get(secondBegan ? 0 : 1));
        }
    }

    /** The number is 0 for a draw. Any other number names a seat, and the file does not say which colour it held. */
    private static void readLeague(String number, String league, Draft draft) {
        if (number.equals("0")) {
            draft.result = Result.ofWinner(null);
        } else if (!number.startsWith("-")) {
            draft.warn(RESULT_UNKNOWN, "the winning seat, %q, was left out: it is not a colour", number);
        }
        String name = Text.lower(league);
        Matcher known = KNOWN_LEAGUE.matcher(name);
        if (known.lookingAt()) {
            RuleSet rules =
                    RuleSet.named(known.group().replace("fastgame", "freestyle").replace("caro", "caro-exact"));
            draft.rules = Rules.of(league, rules);
            draft.warn(RULES_GUESSED, "the rules " + rules + " were guessed from the league %q", league);
        } else if (!name.startsWith(EXACT_RULES)) {
            draft.warn(LEFT_OUT, "the unknown league %q was left out", league);
        } else {
            draft.rules = Rules.named(name.substring(EXACT_RULES.length()));
        }
    }

    @Override
    public void skipRest(Input in) {
        in.skipLinesWhile(() -> !lineAhead(in).isEmpty());
    }

    /** Both names are always written. Otherwise Piskvork would take the next lines for programs, and start them. */
    static String write(Contents contents) {
        Line line = contents.mainLine();
        Board empty = Board.empty(Tokens.UNJUDGED, contents.width(), contents.height());
        if (line.earlier() == 0 && !line.start().equals(empty)) {
            throw CANNOT_HOLD.error("PSQ cannot hold walls, set-up stones or a first move by O", "");
        }
        List<Move> moves = line.moves();
        RecordFormat.checkTurns(line, moves, "PSQ");
        // A move with its time weighs two.
        if (2L * moves.size() > TreeBuilder.MOST_WEIGHT) {
            throw CANNOT_HOLD.error("PSQ cannot hold %s moves", moves.size());
        }
        StringBuilder text =
                new StringBuilder("Piskvorky " + contents.width() + "x" + contents.height() + ", 0:0, 0\n");
        for (Node node : contents.tree().mainLine()) {
            if (node.ply instanceof Move move) {
                text.append(MoveLines.write(move.cell(), node.notes.time()));
            }
        }
        text.append(PsqNames.write(contents.tags().getOrDefault(GameRecord.PLAYER_X, ""), 1) + "\n");
        text.append(PsqNames.write(contents.tags().getOrDefault(GameRecord.PLAYER_O, ""), 2) + "\n-1\n");
        boolean drawn = contents.outcome().filter(Result::isDraw).isPresent();
        String rules = contents.rules().name();
        return text + (drawn || !rules.isEmpty() ? (drawn ? "0," : "-1,") + EXACT_RULES + rules + "\n" : "");
    }

    /** Returns whether the record's result can be read back from what {@link #write} writes. */
    static boolean holds(Contents contents, Outcome outcome) {
        Outcome readBack = contents.played().orElse(Outcome.draw(Reason.ADJUDICATION));
        return Result.isDraw(outcome) && outcome.equals(readBack);
    }

    static boolean holdsTag(String key, String value) {
        return (key.equals(GameRecord.PLAYER_X) || key.equals(GameRecord.PLAYER_O))
                && PsqNames.read(PsqNames.write(value, 1)).equals(value);
    }
}
