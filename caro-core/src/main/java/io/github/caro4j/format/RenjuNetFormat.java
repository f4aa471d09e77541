package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.LEFT_OUT;
import static io.github.caro4j.format.Problem.Kind.NO_RECORD;
import static io.github.caro4j.format.Problem.Kind.TOO_LARGE;
import static java.util.Objects.requireNonNull;

import io.github.caro4j.Cell;
import io.github.caro4j.RuleSet;
import io.github.caro4j.format.internal.tree.RowNumbering;
import io.github.caro4j.format.internal.tree.Rules;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads RenjuNet's database. It is one XML document. Tables of rules, openings, players and tournaments come first, and
 * the games refer to their rows by id.
 */
final class RenjuNetFormat implements RecordFormat {
    private static final Set<String> TABLES = Set.of("rule", "opening", "player", "tournament");
    private static final String VALUES = "id name surname abbr category start year"
            + " rule opening tournament round black white bresult swap alt move info";

    private static final Pattern TRAILING_ZEROS = Pattern.compile("(?:\\.|(?<=\\.5))0++$");

    /** A row takes about this much memory besides its text. It counts towards the limit on the tables' size. */
    private static final int SIZE_OF_A_ROW = 80;

    /**
     * The part of a table's row that games need. All games that refer to a row share its strings.
     *
     * @param extra a rule's category, an opening's abbreviation, or a tournament's date
     * @param undecodedLine the row's line if these texts had invalid bytes, and otherwise 0
     */
    private record Row(String name, String extra, int undecodedLine) {}

    private static final Row MISSING = new Row("", "", 0);

    private final XmlScanner xml = new XmlScanner(Set.of(VALUES.split(" ")));

    /** The rows by the table's name and the id, such as "player12". */
    private final Map<String, Row> rows = new HashMap<>();

    private long sizeOfRows;
    private XmlScanner.@Nullable Element game;

    /** True during a scan. It stays true if the scan throws, because nothing after damaged XML can be trusted. */
    private boolean scanning;

    @Override
    public boolean recognises(Input in) {
        return in.startsWith("<?xml") || in.startsWith("<database") || in.startsWith("<!DOCTYPE database");
    }

    @Override
    public boolean advanceInDocument(Input in) {
        if (scanning) {
            in.close();
            return false;
        }
        scanning = true;
        for (game = xml.next(in); game != null && !game.name().equals("game"); game = xml.next(in)) {
            if (TABLES.contains(game.name())) {
                addRow(game, in);
            }
        }
        scanning = false;
        return game != null;
    }

    private void addRow(XmlScanner.Element element, Input in) {
        String date = element.get("start").isEmpty() ? element.get("year") : element.get("start");
        String extra = element.name().equals("tournament") ? date : element.get("category") + element.get("abbr");
        String name = (element.get("name") + " " + element.get("surname")).trim();
        int undecodedLine = in.hasUndecoded(name + extra) ? element.line() : 0;
        rows.put(element.name() + element.get("id"), new Row(name, extra, undecodedLine));
        sizeOfRows += SIZE_OF_A_ROW + element.get("id").length() + name.length() + extra.length();
        if (sizeOfRows > Input.MOST_BYTES) {
            throw TOO_LARGE.errorAt(element.line(), "the database's tables take more than 16 MiB", "");
        }
    }

    @Override
    public void read(Input in, Draft draft) {
        if (game == null && !advanceInDocument(in)) {
            throw NO_RECORD.error("the XML holds no game of RenjuNet's database", "");
        }
        draft.line = requireNonNull(game).line();
        draft.charset = xml.charset;
        Row rule = row("rule", "rule", in, draft);
        String name = rule.name.isEmpty() ? game.get("rule") : rule.name;
        draft.rules = switch (rule.extra) {
            case "1" -> Rules.of(name, RuleSet.RENJU);
            case "2" -> Rules.of(name, RuleSet.STANDARD);
            default -> new Rules(name, "", null, "");
        };
        draft.tagIfGiven(GameRecord.PLAYER_X, row("player", "black", in, draft).name);
        draft.tagIfGiven(GameRecord.PLAYER_O, row("player", "white", in, draft).name);
        Row tournament = row("tournament", "tournament", in, draft);
        draft.tagIfGiven(GameRecord.EVENT, tournament.name);
        draft.tagIfGiven(GameRecord.DATE, tournament.extra);
        draft.tagIfGiven("RO", game.get("round"));
        draft.tagIfGiven("ON", row("opening", "opening", in, draft).extra);
        draft.tagIfGiven("GC", game.get("info"));
        draft.tagIfGiven("swap", game.get("swap"));
        draft.tagIfGiven("alt", game.get("alt"));
        // The attribute is Black's score: 1, 0.5 or 0, perhaps with more decimals.
        String score =
                TRAILING_ZEROS.matcher(game.get("bresult").replace(',', '.')).replaceFirst("");
        draft.result = Results.read(score.equals("1") ? "B+" : score.equals("0") ? "W+" : score, "", draft);
        draft.rows = RowNumbering.BOTTOM_NAMES;
        if (game.get("move").length() > Input.LONGEST_LINE) {
            throw TOO_LARGE.error("the moves are longer than %s characters", Input.LONGEST_LINE);
        }
        Cell.parseAll(game.get("move")).forEach(draft::add);
    }

    /** Looks up the row whose id is in an attribute of the game. Invalid bytes in the row count as the game's own. */
    private Row row(String table, String attribute, Input in, Draft draft) {
        String id = requireNonNull(game).get(attribute);
        if (!id.isEmpty() && !rows.containsKey(table + id)) {
            draft.warn(LEFT_OUT, "the " + table + " %q is not in the file's tables", id);
        }
        Row row = rows.getOrDefault(table + id, MISSING);
        in.noteUndecoded(row.undecodedLine);
        return row;
    }
}
