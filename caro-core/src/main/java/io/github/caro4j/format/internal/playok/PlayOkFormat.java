package io.github.caro4j.format.internal.playok;

import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.io.ListToken;
import io.github.caro4j.format.internal.io.MoveList;
import io.github.caro4j.format.internal.io.RecordFormat;
import io.github.caro4j.format.internal.io.Regex;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Rows;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.internal.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tags as in chess, and then a move list. In PlayOK's own files the names and the result are those of seats, not
 * colours.
 */
public final class PlayOkFormat implements RecordFormat {
    // Web pages bring no-break spaces, and word processors curl the quotes.
    private static final Pattern TAG = Regex.compile(
            "\\G\\h*+\\[\\h*+(\\w{1,40})\\h*+" + "[\"“]((?:[^\"”\\\\]++|\\\\.|[\"”](?!\\h*+])){0,200}+)[\"”]\\h*+]");
    private static final Pattern GAME_TYPE = Regex.compile("(6[01])\\h*+,\\h*+(\\d{1,3})(?:,.*)?");
    private static final int MOST_TAGS = 100;
    private static final Map<String, String> SGF_KEYS =
            Map.of("event", Contents.EVENT, "date", Contents.DATE, "round", "RO", "site", "PC", "timecontrol", "TM");

    /** A tag's name as written, and its value. */
    private record Tag(String name, String value) {}

    /** Tags above another kind of record are a title. */
    @Override
    public boolean recognises(Input in) {
        return in.peek() == '['
                && in.lookAhead(() -> {
                    Map<String, Tag> tags = readTags(in);
                    List<ListToken> body = ListToken.of(in.peekLine());
                    return !tags.isEmpty()
                            && (tags.containsKey("result")
                                    || tags.containsKey("gametype")
                                    || (!body.isEmpty() && body.get(0).kind() != ListToken.Kind.JUNK));
                });
    }

    /** By name in lower case. A name that comes again starts the next game. */
    private static Map<String, Tag> readTags(Input in) {
        Map<String, Tag> tags = new LinkedHashMap<>();
        for (Matcher tag = TAG.matcher(in.peekLine());
                tags.size() < MOST_TAGS && tag.find() && !tags.containsKey(Text.lower(tag.group(1)));
                tag = TAG.matcher(in.peekLine())) {
            int end;
            do {
                tags.put(
                        Text.lower(tag.group(1)),
                        new Tag(tag.group(1), tag.group(2).replaceAll("\\\\([\"\\\\])", "$1")));
                end = tag.end();
            } while (tag.find());
            in.skip(end);
        }
        return tags;
    }

    @Override
    public Contents read(Input in, Draft draft) {
        Map<String, Tag> tags = readTags(in);
        String type = take(tags, "gametype");
        Matcher known = GAME_TYPE.matcher(type);
        if (!type.isEmpty() && !known.matches()) {
            throw Flaw.OTHER_GAME.damage(
                    "GameType %q is another game; five in a row is 60 or 61, and then the size", type);
        }
        boolean playOk = !type.isEmpty()
                || (tags.containsKey("site")
                        && Text.lower(tags.get("site").value()).contains("playok"));
        MoveList list = new MoveList(draft);
        Seats seats = new Seats(list, draft);
        while (!list.isClosed()
                && !in.peekLine().isEmpty()
                && (list.isInComment() || !TAG.matcher(in.peekLine()).find())) {
            list.addLine(in.readLine(), in.line(), token -> playOk && seats.takes(token));
        }
        list.finish();
        list.score(take(tags, "result"));
        if (playOk && !list.isClosed()) {
            draft.warn(Flaw.CUT_OFF, "the moves do not end in a result, and may be cut off", "");
        }
        if (playOk) {
            draft.rules = Rules.named("standard");
            draft.rows = Rows.BOTTOM_NAMES;
            draft.opening = seats.opening(!type.startsWith("60"));
        }
        seats.name(take(tags, "black"), take(tags, "white"), Contents.PLAYER_X, Contents.PLAYER_O);
        seats.name(take(tags, "blackelo"), take(tags, "whiteelo"), "BR", "WR");

        tags.forEach((name, tag) -> {
            if (!isUnknown(tag.value())) {
                draft.tags.put(SGF_KEYS.getOrDefault(name, tag.name()), tag.value());
            }
        });
        return type.isEmpty()
                ? draft.finishWithoutSize()
                : draft.finish(Integer.parseInt(known.group(2)), Integer.parseInt(known.group(2)));
    }

    private static String take(Map<String, Tag> tags, String name) {
        Tag tag = tags.remove(name);
        return tag == null || isUnknown(tag.value()) ? "" : tag.value();
    }

    private static boolean isUnknown(String value) {
        return value.matches("[-?. ]*+");
    }

    @Override
    public void skipRest(Input in) {
        while (!in.peekLine().isEmpty() && !TAG.matcher(in.peekLine()).find()) {
            in.readLine();
        }
    }
}
