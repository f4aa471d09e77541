package io.github.caro4j.format.internal.sgf;

import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Regex;
import io.github.caro4j.format.internal.io.Results;
import io.github.caro4j.format.internal.io.Source;
import io.github.caro4j.format.internal.tree.Opening;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.format.internal.tree.Rows;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.format.internal.tree.TreeBuilder;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.RuleCodes;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the main line of an SGF tree says about the whole game. */
final class GameInfo {
    private static final Set<String> KEYS = Set.of(
            "FF", "SZ", "GM", "CA", "RU", "RE", Sgf.REASON, Sgf.TAG, Sgf.OPENING, Sgf.UNDONE, Sgf.ROWS, Sgf.STORED);
    private static final Set<String> OURS =
            Set.of(Sgf.TAG, Sgf.REASON, Sgf.WALLS, Sgf.OPENING, Sgf.UNDONE, Sgf.SECONDS);
    private static final Pattern SIZE = Regex.compile("(\\d{1,9})(?:\\s*+:\\s*+(\\d{1,9}))?");
    private static final Pattern CARO = Regex.compile("(?iu)c[ờơo][\\u0300-\\u036F]*+\\h*+ca[- ]?r[oô]\\u0302?");
    private static final Pattern RENJU = Regex.compile(
            "(?i)[连連]珠|렌주|(?:renju\\W{0,3})?(?:rif|yamaguchi|soo?s[yoõ]+rv|taraguchi|tarannikov|sakata|jonsson)(?:[-_ ]?(?:\\d{1,2}|n))?\\)?");

    final int width;
    final int height;

    private final Draft draft;
    private final Map<String, String> values = new LinkedHashMap<>();
    private final Set<String> repeated = new HashSet<>();
    private final List<String> ownTags = new ArrayList<>();
    private boolean hasOurProperty;

    GameInfo(List<ScannedNode> nodes, Draft draft) {
        this.draft = draft;
        for (int i = 0; i < nodes.size() && nodes.get(i).onMainLine; i++) {
            for (ScannedNode.Value value : nodes.get(i).values) {
                hasOurProperty |= OURS.contains(value.key());
                if (takes(value.key())) {
                    take(value);
                }
            }
        }
        draft.charset = Source.named(
                plain("CA").isEmpty() && plain("US").startsWith("save from iwzq.com") ? "gbk" : plain("CA"));
        if (!List.of("", "1", "4", "5").contains(plain("GM"))) {
            throw Flaw.OTHER_GAME.damage("GM %q is another game; five in a row is 4", plain("GM"));
        }
        Matcher size = SIZE.matcher(plain("SZ").isEmpty() ? String.valueOf(Draft.USUAL_SIZE) : plain("SZ"));
        if (!size.matches()) {
            throw Flaw.SIZE_INVALID.damage("unreadable size %q: expected 15 or 20:15", plain("SZ"));
        } else if (plain("SZ").isEmpty()) {
            draft.warn(Flaw.SIZE_ASSUMED, "no board size is given, so %s was assumed", "15x15");
        }
        width = Integer.parseInt(size.group(1));
        height = size.group(2) == null ? width : Integer.parseInt(size.group(2));
    }

    static boolean takes(String key) {
        return key.length() == 2 && (KEYS.contains(key) || Sgf.TAGS.contains(key));
    }

    private void take(ScannedNode.Value value) {
        String key = value.key();
        String text = Sgf.unescape(value.text(), false);
        String earlier = values.get(key);
        if (key.equals(Sgf.TAG)) {
            ownTags.add(text);
        } else if (earlier == null || (isBlank(earlier) && !isBlank(text))) {
            values.put(key, text);
        } else if (key.equals("SZ") && !isBlank(text) && !earlier.equals(text)) {
            throw Flaw.SIZE_INVALID.at(value.line(), "two sizes are given, the second as %q", text);
        } else if (!earlier.equals(text) && !key.equals("FF") && repeated.add(key)) {
            draft.warn(Flaw.LEFT_OUT, "a second " + key + " was left out: %q", text);
        }
    }

    /** A long text is not looked through, since it may be asked about once for every repetition. */
    private static boolean isBlank(String text) {
        return text.length() < 100 && Text.strip(text).isEmpty();
    }

    private String plain(String key) {
        return Text.strip(values.getOrDefault(key, ""));
    }

    boolean isStoredForm() {
        return values.containsKey(Sgf.STORED);
    }

    /** Completes the draft, whose tree is made. The turn is that at the end of its main line. */
    void finish(@Nullable Side resigner, Supplier<Side> turn) {
        values.forEach((key, value) -> {
            if (Sgf.TAGS.contains(key)) {
                draft.tags.put(key, value);
            }
        });
        for (int i = 0; i + 1 < ownTags.size(); i += 2) {
            draft.tags.put(ownTags.get(i), ownTags.get(i + 1));
            // The writer repeats in OT a time control that TM cannot hold.
            draft.tags.remove("OT", ownTags.get(i).equals("TM") ? ownTags.get(i + 1) : null);
        }
        if (ownTags.size() % 2 == 1) {
            draft.warn(Flaw.LEFT_OUT, "a tag with no value was left out", "");
        }
        draft.rules = rules(plain("RU"));
        // Releases 1.0 and 1.1 wrote no mark of how rows count, so their files are known by what only they would hold.
        boolean ours = hasOurProperty
                || draft.rules.name().startsWith("caro")
                || draft.rules.name().contains("+");
        draft.rows = Stream.of(Rows.values())
                .filter(rows -> Sgf.of(rows).equals(plain(Sgf.ROWS)))
                .findAny()
                .orElse(ours ? Rows.TOP : Rows.BOTTOM);
        readResult(resigner);
        readOwn(Sgf.OPENING, text -> draft.opening = Opening.parse(text));
        readOwn(Sgf.UNDONE, text -> {
            Words words = new Words(text);
            draft.result =
                    Result.ofText(Tokens.plies(words, turn.get(), TreeBuilder.MOST_WEIGHT), Tokens.lastEnding(words));
        });
    }

    /** The meaning of a value of RU. "Gomoku" and its translations can mean two presets, and so are unknown. */
    static Rules rules(String value) {
        String name = RENJU.matcher(value).matches()
                ? "renju"
                : CARO.matcher(value).matches()
                        ? "caro"
                        : value.equals("오목") ? "omok" : RuleCodes.name(value).orElse(value);
        Rules rules = Rules.named(name);
        return new Rules(value, rules.name(), rules.known());
    }

    private void readResult(@Nullable Side resigner) {
        draft.result = Results.read(plain("RE"), plain(Sgf.REASON), draft).spelt(plain("RE"));
        Optional<Outcome> resignation =
                Optional.ofNullable(resigner).map(side -> Outcome.win(side.opponent(), Outcome.Reason.RESIGNATION));
        if (draft.result.contradicts(resignation)) {
            draft.warn(
                    Flaw.RESULT_CONFLICT,
                    "the resignation of " + resigner + " was left out, since the result is %q",
                    plain("RE"));
        } else if (resignation.isPresent()) {
            draft.result = Result.of(resignation.get());
        }
    }

    /** Another program may use the same key for something else, which is kept as it is. */
    private void readOwn(String key, Consumer<String> reader) {
        try {
            if (!plain(key).isEmpty()) {
                reader.accept(plain(key));
            }
        } catch (IllegalArgumentException foreign) {
            draft.tree.annotate(0, notes -> notes.withOthers(Map.of(key, List.of(Sgf.escape(plain(key), "")))));
        }
    }
}
