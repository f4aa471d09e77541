package io.github.caro4j.format.internal.sgf;

import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.Damage;
import io.github.caro4j.format.internal.Draft;
import io.github.caro4j.format.internal.Opening;
import io.github.caro4j.format.internal.Result;
import io.github.caro4j.format.internal.Tokens;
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
import org.jspecify.annotations.Nullable;

/** What the main line of an SGF tree says about the whole game. */
final class GameInfo {
    private static final Set<String> KEYS =
            Set.of("FF", "SZ", "GM", "CA", "RU", "RE", Sgf.REASON, Sgf.TAG, Sgf.OPENING, Sgf.UNDONE);
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})(?:\\s*+:\\s*+(\\d{1,9}))?");
    private static final Pattern RENJU_OPENING = Pattern.compile(
            "(?i)(?:renju\\W{0,3})?(?:rif|yamaguchi|soo?s[yoõ]+rv|taraguchi|tarannikov|sakata|jonsson)(?:[-_ ]?(?:\\d{1,2}|n))?\\)?");

    final int width;
    final int height;

    private final Draft draft;
    private final Map<String, String> values = new LinkedHashMap<>();
    private final Set<String> repeated = new HashSet<>();
    private final List<String> ownTags = new ArrayList<>();

    GameInfo(List<ScannedNode> nodes, Draft draft) {
        this.draft = draft;
        for (int i = 0; i < nodes.size() && nodes.get(i).onMainLine; i++) {
            for (ScannedNode.Value value : nodes.get(i).values) {
                if (takes(value.key())) {
                    take(value);
                }
            }
        }
        if (!List.of("", "1", "4", "5").contains(plain("GM"))) {
            throw new IllegalArgumentException(
                    "GM " + Text.quote(plain("GM")) + " is another game; five in a row is 4");
        }
        Matcher size = SIZE.matcher(plain("SZ").isEmpty() ? String.valueOf(Draft.USUAL_SIZE) : plain("SZ"));
        if (!size.matches()) {
            throw new IllegalArgumentException("unreadable size " + Text.quote(plain("SZ")) + ": expected 15 or 20:15");
        } else if (plain("SZ").isEmpty()) {
            draft.warn("no board size is given, so 15x15 was assumed");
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
            throw new Damage(value.line(), "two sizes are given: " + Text.quote(earlier) + " and " + Text.quote(text));
        } else if (!earlier.equals(text) && !key.equals("FF") && repeated.add(key)) {
            draft.warn("a second " + key + " was left out: " + Text.quote(text));
        }
    }

    /** A long text is not looked through, since it may be asked about once for every repetition. */
    private static boolean isBlank(String text) {
        return text.length() < 100 && Text.strip(text).isEmpty();
    }

    private String plain(String key) {
        return Text.strip(values.getOrDefault(key, ""));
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
        }
        if (ownTags.size() % 2 == 1) {
            draft.warn("a tag with no value was left out");
        }
        readRules(plain("RU"), draft);
        keepSpelling("RU", draft.ruleName().orElse(""));
        readResult(resigner);
        readOwn(Sgf.OPENING, text -> draft.opening = Opening.parse(text));
        readOwn(Sgf.UNDONE, text -> {
            Words words = new Words(text);
            draft.result = Result.ofUndone(Tokens.plies(words, turn.get()), Tokens.lastEnding(words));
        });
    }

    private static void readRules(String name, Draft into) {
        if (RENJU_OPENING.matcher(name).matches()) {
            into.setRules(RuleSet.RENJU);
        } else if (!name.isEmpty()) {
            into.setRules(RuleCodes.name(name).orElse(name));
        }
    }

    /** The name that a record gets from this value of RU. */
    static Optional<String> ruleName(String value) {
        Draft scratch = new Draft();
        readRules(value, scratch);
        return scratch.ruleName();
    }

    private void readResult(@Nullable Side resigner) {
        draft.result = SgfResult.read(plain("RE"), plain(Sgf.REASON), draft::warn);
        Outcome stated = draft.result.ending() != null ? draft.result.ending() : draft.result.claim();
        keepSpelling("RE", stated == null ? "" : SgfResult.of(stated));
        if (resigner != null && (stated == null || stated.winner().equals(Optional.of(resigner.opponent())))) {
            draft.result = Result.ofEnding(Outcome.win(resigner.opponent(), Outcome.Reason.RESIGNATION));
        } else if (resigner != null) {
            draft.warn(
                    "the resignation of " + resigner + " was left out, since the result is " + Text.quote(plain("RE")));
        }
    }

    /** A file may say more than is understood, such as a score or an opening rule, and the writer says that again. */
    private void keepSpelling(String key, String ours) {
        if (!plain(key).equals(ours)) {
            draft.tree.annotate(0, notes -> notes.withOthers(Map.of(key, List.of(Sgf.escape(plain(key), "")))));
        }
    }

    /** Another program may use the same key for something else. */
    private void readOwn(String key, Consumer<String> reader) {
        try {
            if (!plain(key).isEmpty()) {
                reader.accept(plain(key));
            }
        } catch (IllegalArgumentException foreign) {
            keepSpelling(key, "");
        }
    }
}
