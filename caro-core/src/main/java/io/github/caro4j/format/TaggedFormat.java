package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CUT_OFF;
import static io.github.caro4j.format.Problem.Kind.OTHER_GAME;
import static java.util.Objects.requireNonNull;

import io.github.caro4j.format.ListToken.Kind;
import io.github.caro4j.format.internal.tree.RowNumbering;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.internal.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a move list below tags in the style of chess, such as {@code [Black "Ann"]}. PlayOK's files are of this kind,
 * but their names and scores are about seats and not colours. {@link PlayOkSeats} converts those.
 */
final class TaggedFormat implements RecordFormat {
    // Web pages turn spaces into no-break spaces, and word processors turn quotes into curly ones.
    private static final Pattern TAG = Regex.compile(
            "\\G\\h*+\\[\\h*+(\\w{1,40})\\h*+" + "[\"“]((?:[^\"”\\\\]++|\\\\.|[\"”](?!\\h*+])){0,200}+)[\"”]\\h*+]");
    private static final Pattern GAME_TYPE = Regex.compile("6[01]\\h*+,\\h*+(\\d{1,3})(?:,.*)?");
    private static final int MOST_TAGS = 100;
    private static final Map<String, String> SGF_KEYS = Map.of(
            "event", GameRecord.EVENT, "date", GameRecord.DATE, "round", "RO", "site", "PC", "timecontrol", "TM");

    /** A tag's name as it is written, and its value. */
    private record Tag(String name, String value) {}

    /** Tags that have no moves below them, and no result or game type, are a title of another kind of record. */
    @Override
    public boolean recognises(Input in) {
        return in.peek() == '[' && in.lookAhead(() -> startsGame(readTags(in), ListToken.of(in.peekLine())));
    }

    private static boolean startsGame(Map<String, Tag> tags, List<ListToken> body) {
        boolean hasMoves = !tags.isEmpty() && !body.isEmpty() && body.get(0).kind() != Kind.JUNK;
        return hasMoves || tags.containsKey("result") || tags.containsKey("gametype");
    }

    /** Returns the tags by their names in lower case. A name that comes a second time starts the next game. */
    private static Map<String, Tag> readTags(Input in) {
        Map<String, Tag> tags = new LinkedHashMap<>();
        for (Matcher tag = TAG.matcher(in.peekLine());
                tags.size() < MOST_TAGS && tag.find() && !tags.containsKey(Text.lower(tag.group(1)));
                tag = TAG.matcher(in.peekLine())) {
            int end;
            do {
                String value = tag.group(2).replaceAll("\\\\([\"\\\\])", "$1");
                tags.put(Text.lower(tag.group(1)), new Tag(tag.group(1), value));
                end = tag.end();
            } while (tag.find());
            in.skip(end);
        }
        return tags;
    }

    @Override
    public void read(Input in, Draft draft) {
        Map<String, Tag> tags = readTags(in);
        String type = take(tags, "gametype");
        Matcher known = GAME_TYPE.matcher(type);
        if (!type.isEmpty() && !known.matches()) {
            throw OTHER_GAME.error("GameType %q is another game; five in a row is 60 or 61, and then the size", type);
        }
        Tag site = tags.get("site");
        boolean playOk =
                !type.isEmpty() || (site != null && Text.lower(site.value).contains("playok"));
        draft.mayScoreAsInChess = !playOk && tags.containsKey("black") && tags.containsKey("white");
        MoveList list = new MoveList(draft);
        PlayOkSeats seats = new PlayOkSeats(list, draft);
        while (list.wantsLine(in, () -> hasMoreMoves(in))) {
            list.addLine(in.readLine(), in.line(), token -> playOk && seats.readsAsTurn(token));
        }
        list.finish();
        list.score(take(tags, "result"));
        if (playOk && !list.isClosed()) {
            draft.warn(CUT_OFF, "the moves do not end in a result, and may be cut off", "");
        }
        draft.rules = Rules.spelled(playOk ? "standard" : take(tags, "rules", "rule", "ruleset", "variant"));
        if (playOk) {
            draft.rows = RowNumbering.BOTTOM_NAMES;
            draft.opening = seats.opening(!type.startsWith("60"));
        }
        seats.name(take(tags, "black"), take(tags, "white"), GameRecord.PLAYER_X, GameRecord.PLAYER_O);
        seats.name(take(tags, "blackelo"), take(tags, "whiteelo"), "BR", "WR");
        String size = type.isEmpty() ? take(tags, "size", "boardsize") : known.group(1);
        for (String name : List.copyOf(tags.keySet())) {
            draft.tagIfGiven(SGF_KEYS.getOrDefault(name, requireNonNull(tags.get(name)).name), take(tags, name));
        }
        draft.size = size.isEmpty() ? draft.guessSize() : Size.parse(size);
    }

    /** Removes the first of these tags that is present, and returns its value. A value such as "?" counts as empty. */
    private static String take(Map<String, Tag> tags, String... names) {
        Tag tag = tags.remove(
                Stream.of(names).filter(tags::containsKey).findFirst().orElse(""));
        return tag == null || tag.value.matches("[-?. ]*+") ? "" : Text.strip(tag.value);
    }

    private static boolean hasMoreMoves(Input in) {
        return !in.peekLine().isEmpty() && !TAG.matcher(in.peekLine()).find();
    }

    @Override
    public void skipRest(Input in) {
        in.skipLinesWhile(() -> hasMoreMoves(in));
    }
}
