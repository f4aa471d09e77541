package io.github.caro4j.format.internal.piskvork;

import io.github.caro4j.Move;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.Contents;
import io.github.caro4j.format.internal.Damage;
import io.github.caro4j.format.internal.Draft;
import io.github.caro4j.format.internal.Input;
import io.github.caro4j.format.internal.Line;
import io.github.caro4j.format.internal.Node;
import io.github.caro4j.format.internal.RecordFormat;
import io.github.caro4j.format.internal.Result;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of Piskvork and Gomocup: a header, a move a line, and a trailer of which every part is optional. */
public final class PsqFormat implements RecordFormat.Writable {
    private static final Pattern HEADER_START = Pattern.compile("(?i)Piskvorky\\h*+\\d");
    private static final Pattern HEADER =
            Pattern.compile("(?i)Piskvorky\\h*+(\\d{1,9})\\h*+x\\h*+(\\d{1,9})\\h*+(?:,(.*+))?");

    /** The kinds of the two seats, 0 for a person, and the seat that began. */
    private static final Pattern SEATS = Pattern.compile("\\h*+(\\d++)\\h*+:\\h*+(\\d++)\\h*+,\\h*+(\\d++).*+");

    private static final Pattern END_CODE = Pattern.compile("-?\\d++");
    private static final Pattern LEAGUE = Pattern.compile("(-?\\d++)\\h*+,\\h*+(\\p{L}[^,]*+)");
    private static final String EXACT_RULES = "rules=";
    private static final Map<String, RuleSet> LEAGUES = Map.of(
            "freestyle",
            RuleSet.FREESTYLE,
            "fastgame",
            RuleSet.FREESTYLE,
            "standard",
            RuleSet.STANDARD,
            "renju",
            RuleSet.RENJU,
            "caro",
            RuleSet.CARO_EXACT);

    static boolean isHeader(String line) {
        return line.regionMatches(true, 0, "P", 0, 1)
                && HEADER_START.matcher(line).lookingAt();
    }

    @Override
    public boolean recognises(Input in) {
        return isHeader(in.peekLine());
    }

    /** Empty where the input ends or another record starts. */
    private static String lineAhead(Input in) {
        return isHeader(in.peekLine()) ? "" : in.peekLine();
    }

    @Override
    public Contents read(Input in, Draft draft) {
        String line = in.readLine();
        Matcher header = HEADER.matcher(line);
        if (!header.matches()) {
            throw new IllegalArgumentException(
                    Text.quote(line) + " is not a header such as \"Piskvorky 20x20, 11:11, 0\"");
        }
        MoveLines.read(in, 1, draft);
        String first = lineAhead(in);
        int firstLine = in.line();
        List<String> names = readNames(in);
        boolean ended =
                END_CODE.matcher(lineAhead(in)).matches() && (!names.isEmpty() || isEndWithoutNames(lineAhead(in)));
        if (ended) {
            in.readLine();
        }
        Matcher league = LEAGUE.matcher(lineAhead(in));
        String rest = lineAhead(in);
        if (league.matches()) {
            in.readLine();
            readLeague(league.group(1), league.group(2), draft);
        } else if (!rest.isEmpty() && !PsqNames.isName(rest)) {
            boolean movesGoOn = MoveLines.isMove(rest) && !ended;
            throw new Damage(
                    movesGoOn ? firstLine : in.line(),
                    Text.quote(movesGoOn ? first : rest)
                            + (ended ? " follows the end of the game" : " is not a move such as 10,11,250"));
        }
        seat(names, SEATS.matcher(Objects.toString(header.group(3), "")), draft);
        return draft.finish(Integer.parseInt(header.group(1)), Integer.parseInt(header.group(2)));
    }

    private static boolean isEndWithoutNames(String line) {
        return line.startsWith("-") || line.equals("0");
    }

    private static List<String> readNames(Input in) {
        List<String> names = new ArrayList<>();
        while (names.size() < 2 && (PsqNames.isName(lineAhead(in)) || isNumberAsName(in, names.isEmpty()))) {
            names.add(PsqNames.read(in.readLine()));
        }
        return names;
    }

    /**
     * A number is a name if the lines after it leave it no other part: the first needs a second, and the second an end
     * code.
     */
    private static boolean isNumberAsName(Input in, boolean first) {
        String line = lineAhead(in);
        return END_CODE.matcher(line).matches()
                && !isEndWithoutNames(line)
                && in.lookAhead(() -> {
                    in.readLine();
                    boolean numberFollows = END_CODE.matcher(lineAhead(in)).matches();
                    return first
                            ? PsqNames.isName(lineAhead(in)) || (numberFollows && isNumberAsName(in, false))
                            : numberFollows || line.length() > 2;
                });
    }

    /** The names are in the order of the seats, and Piskvork gives none for a person. */
    private static void seat(List<String> names, Matcher seats, Draft draft) {
        boolean known = seats.matches();
        boolean secondBegan = known && seats.group(3).equals("1");
        List<String> bySeat = new ArrayList<>(names);
        if (names.size() == 1) {
            boolean firstIsPerson = known && seats.group(1).equals("0");
            if (!known || firstIsPerson == seats.group(2).equals("0")) {
                draft.warn("the lone line " + Text.quote(names.get(0)) + " after the moves was taken for the name of "
                        + (secondBegan ? Side.O : Side.X));
            }
            bySeat.add(firstIsPerson && !seats.group(2).equals("0") ? 0 : 1, "");
        }
        if (!names.isEmpty()) {
            draft.tagIfGiven(Contents.PLAYER_X, bySeat.get(secondBegan ? 1 : 0));
            draft.tagIfGiven(Contents.PLAYER_O, bySeat.get(secondBegan ? 0 : 1));
        }
    }

    /** Any number but 0 names a seat, and the file does not say which colour sat there. */
    private static void readLeague(String number, String league, Draft draft) {
        if (number.equals("0")) {
            draft.result = Result.ofWinner(null);
        } else if (!number.startsWith("-")) {
            draft.warn("the winning seat, " + Text.quote(number) + ", was left out: it is not a colour");
        }
        String name = Text.lower(league);
        Optional<RuleSet> implied =
                LEAGUES.keySet().stream().filter(name::startsWith).findAny().map(LEAGUES::get);
        if (implied.isPresent()) {
            draft.setRules(implied.get());
            draft.warn("the rules " + implied.get() + " were guessed from the league " + Text.quote(league));
        } else if (!name.startsWith(EXACT_RULES)) {
            draft.warn("the unknown league " + Text.quote(league) + " was left out");
        } else if (name.length() > EXACT_RULES.length()) {
            draft.setRules(name.substring(EXACT_RULES.length()));
        }
    }

    @Override
    public void skipRest(Input in) {
        while (!lineAhead(in).isEmpty()) {
            in.readLine();
        }
    }

    /** Both seats are given as people, or Piskvork would take the names for programs to start. */
    @Override
    public String write(Contents contents) {
        Line line = contents.mainLine();
        if (line.earlier() == 0 && !line.startsEmpty()) {
            throw Writable.cannotHold("PSQ", "walls, set-up stones or a first move by O");
        }
        line.checkTurns(line.moves(), "PSQ");
        StringBuilder text =
                new StringBuilder("Piskvorky " + contents.width() + "x" + contents.height() + ", 0:0, 0\n");
        for (Node node : contents.tree().mainLine()) {
            if (node.ply instanceof Move move) {
                text.append(MoveLines.write(move.cell(), node.notes.time()));
            }
        }
        Map<String, String> tags = contents.tags();
        if (tags.containsKey(Contents.PLAYER_X) || tags.containsKey(Contents.PLAYER_O)) {
            text.append(PsqNames.write(tags.getOrDefault(Contents.PLAYER_X, "")))
                    .append('\n');
            text.append(PsqNames.write(tags.getOrDefault(Contents.PLAYER_O, "")))
                    .append('\n');
        }
        text.append("-1\n");
        boolean drawn = contents.outcome()
                .filter(outcome -> !outcome.winner().isPresent())
                .isPresent();
        if (contents.ruleName() != null || drawn) {
            text.append(drawn ? "0," : "-1,")
                    .append(EXACT_RULES)
                    .append(Objects.toString(contents.ruleName(), ""))
                    .append('\n');
        }
        return text.toString();
    }
}
