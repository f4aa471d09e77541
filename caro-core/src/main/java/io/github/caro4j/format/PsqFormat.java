package io.github.caro4j.format;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.internal.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files of Piskvork and Gomocup: a header, a move a line, and a trailer of which every part is optional. */
final class PsqFormat {
    private static final String MAGIC = "Piskvorky";
    private static final String EXACT_RULES = "rules=";
    private static final Pattern HEADER =
            Pattern.compile("(?i)" + MAGIC + "\\h*(\\d{1,9})\\h*x\\h*(\\d{1,9})\\h*(?:,.*)?");
    private static final Pattern HEADER_START = Pattern.compile("(?i)" + MAGIC + "\\h*\\d");
    private static final Pattern MOVE = Pattern.compile("(-?\\d{1,9})\\h*,\\h*(-?\\d{1,9})(?:\\h*,\\h*(-?\\d+)?)?");
    private static final Pattern END_CODE = Pattern.compile("-?\\d+");
    private static final Pattern LEAGUE = Pattern.compile("(-?\\d+)\\h*,\\h*(\\p{L}[^,]*)");
    private static final Pattern BROKEN_MOVE =
            Pattern.compile("^[-\\d\\h]*(?:[,;]|$)|,\\h*\\d+\\h*(?:,|$)|^\\d+\\h*[.\\t ]\\h*\\d");
    private static final Map<String, RuleSet> LEAGUES = Map.of(
            "Freestyle", RuleSet.FREESTYLE,
            "Standard", RuleSet.STANDARD,
            "Renju", RuleSet.RENJU,
            "Caro", RuleSet.CARO_EXACT);

    private final Input in;
    private final Draft draft;

    private PsqFormat(Input in, Draft draft) {
        this.in = in;
        this.draft = draft;
    }

    static boolean isHeader(String line) {
        return HEADER_START.matcher(line).lookingAt();
    }

    static GameRecord read(Input in, Draft draft) {
        String line = in.readLine();
        Matcher header = HEADER.matcher(line);
        if (!header.matches()) {
            throw new IllegalArgumentException(
                    Text.quote(line) + " is not a header such as \"Piskvorky 20x20, 11:11, 0\"");
        }
        SetUp start = new SetUp(Integer.parseInt(header.group(1)), Integer.parseInt(header.group(2)), Map.of(), Side.X);
        PsqFormat reader = new PsqFormat(in, draft);
        reader.readMoves(start);
        reader.readTrailer();
        return draft.finish(start);
    }

    static void skipRest(Input in) {
        while (!lineAhead(in).isEmpty()) {
            in.skipLine();
        }
    }

    /** The next line with anything on it; empty where the input ends or another record starts. */
    private static String lineAhead(Input in) {
        while (in.skipSpace() != Input.END && !SgfScanner.startsTree(in)) {
            String line = in.peekLine();
            if (!line.isEmpty()) {
                return isHeader(line) ? "" : line;
            }
            in.skipLine();
        }
        return "";
    }

    private void readMoves(SetUp start) {
        boolean timed = false;
        boolean timesMatter = false;
        for (Matcher move = MOVE.matcher(""); move.reset(lineAhead(in)).matches(); ) {
            in.skipLine();
            Cell cell = new Cell(Integer.parseInt(move.group(1)) - 1, Integer.parseInt(move.group(2)) - 1);
            draft.add(start.sideAt(draft.moves.size()), cell);
            String time = move.group(3);
            if (timed && time == null && in.peek() == Input.END) {
                draft.warn("the last move, " + cell + ", has no time and may be cut off");
            }
            timed = time != null;
            timesMatter |= timed && !"0".equals(time);
        }
        if (timesMatter) {
            draft.warn("the times of the moves were left out");
        }
    }

    private void readTrailer() {
        int firstLine = in.line();
        String first = lineAhead(in);
        int names = 0;
        for (String key : List.of(GameRecord.PLAYER_X, GameRecord.PLAYER_O)) {
            if (isName(lineAhead(in))) {
                String name = unquote(in.readLine());
                if (!name.isEmpty()) {
                    draft.tags.put(key, name);
                }
                names++;
            }
        }
        String line = lineAhead(in);
        boolean ended = END_CODE.matcher(line).matches() && (names > 0 || line.startsWith("-") || line.equals("0"));
        if (ended) {
            in.skipLine();
        }
        Matcher league = LEAGUE.matcher(lineAhead(in));
        if (league.matches()) {
            in.skipLine();
            readLeague(league.group(1), league.group(2));
        }
        line = lineAhead(in);
        if (!line.isEmpty() && !isName(line)) {
            boolean movesGoOn = MOVE.matcher(line).matches() && !ended;
            throw new RecordException(
                    movesGoOn ? firstLine : in.line(),
                    Text.quote(movesGoOn ? first : line)
                            + (ended ? " follows the end of the game" : " is not a move such as 10,11,250"));
        }
        if (names == 1) {
            draft.warn("the lone line " + Text.quote(first) + " after the moves was taken for the name of X");
        }
    }

    private static boolean isName(String line) {
        return isQuoted(line) || !(line.isEmpty() || BROKEN_MOVE.matcher(line).find());
    }

    private static boolean isQuoted(String line) {
        return line.length() >= 2 && line.startsWith("\"") && line.endsWith("\"");
    }

    /** Any number but 0 names a seat, and the file does not say which colour sat there. */
    private void readLeague(String number, String league) {
        if (number.equals("0")) {
            draft.claim = Outcome.draw(Outcome.Reason.ADJUDICATION);
        } else if (!number.startsWith("-")) {
            draft.warn("the winning seat, " + number + ", was left out: it is not a colour");
        }
        String name = Text.lower(league);
        if (name.startsWith(EXACT_RULES)) {
            if (name.length() > EXACT_RULES.length()) {
                draft.setRules(name.substring(EXACT_RULES.length()));
            }
            return;
        }
        for (Map.Entry<String, RuleSet> known : LEAGUES.entrySet()) {
            if (name.replace("fastgame", "freestyle").startsWith(Text.lower(known.getKey()))) {
                draft.setRules(known.getValue());
                draft.warn("the rules " + known.getValue() + " were guessed from the league " + Text.quote(league));
                return;
            }
        }
        draft.warn("the unknown league " + Text.quote(league) + " was left out");
    }

    static String write(Contents contents, @Nullable Outcome result) {
        SetUp start = contents.start();
        if (!start.marks().isEmpty() || start.first() != Side.X) {
            throw Contents.cannotHold(Format.PSQ, "walls, set-up stones or a first move by O");
        }
        contents.checkAllTurns(Format.PSQ);
        StringBuilder text = new StringBuilder(MAGIC + " " + start.width() + "x" + start.height() + ", 11:11, 0\n");
        for (Move move : contents.moves()) {
            text.append(move.cell().x() + 1L)
                    .append(',')
                    .append(move.cell().y() + 1L)
                    .append(",0\n");
        }
        Map<String, String> tags = contents.tags();
        if (tags.containsKey(GameRecord.PLAYER_X) || tags.containsKey(GameRecord.PLAYER_O)) {
            text.append(nameLine(tags.getOrDefault(GameRecord.PLAYER_X, "")));
            text.append(nameLine(tags.getOrDefault(GameRecord.PLAYER_O, "")));
        }
        text.append("-1\n");
        int seat = result == null
                ? -1
                : result.winner().map(side -> side == Side.X ? 1 : 2).orElse(0);
        if (contents.ruleName() != null || seat == 0) {
            text.append(seat).append(',').append(league(contents.ruleName())).append('\n');
        }
        return text.toString();
    }

    private static String league(@Nullable String ruleName) {
        return LEAGUES.entrySet().stream()
                .filter(league -> league.getValue().name().equals(ruleName))
                .map(Map.Entry::getKey)
                .findAny()
                .orElse(EXACT_RULES + (ruleName == null ? "" : ruleName));
    }

    /** A name that would read as something else goes in quotes, with its odd characters as percent signs and codes. */
    private static String nameLine(String name) {
        boolean plain = isName(name)
                && !isQuoted(name)
                && !isHeader(name)
                && !name.matches(".*\\(\\h*(?:;.*)?")
                && Text.strip(Text.oneLine(name)).equals(name);
        if (plain) {
            return name + "\n";
        }
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean odd = c < ' ' || c == '%' || c == '(';
            quoted.append(odd ? String.format(Locale.ROOT, "%%%02X", (int) c) : String.valueOf(c));
        }
        if (quoted.length() > Input.MOST_AHEAD / 4) {
            throw Contents.cannotHold(Format.PSQ, "the long name " + Text.quote(name));
        }
        return quoted + "\"\n";
    }

    private static String unquote(String line) {
        if (!isQuoted(line)) {
            return line;
        }
        StringBuilder name = new StringBuilder();
        for (int i = 1; i < line.length() - 1; i++) {
            boolean coded = line.charAt(i) == '%'
                    && i + 3 < line.length()
                    && line.substring(i + 1, i + 3).matches("\\p{XDigit}+");
            name.append(coded ? (char) Integer.parseInt(line.substring(i + 1, i + 3), 16) : line.charAt(i));
            i += coded ? 2 : 0;
        }
        return name.toString();
    }
}
