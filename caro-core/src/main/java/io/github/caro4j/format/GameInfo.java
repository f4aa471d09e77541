package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.LEFT_OUT;
import static io.github.caro4j.format.Problem.Kind.OTHER_GAME;
import static io.github.caro4j.format.Problem.Kind.REPAIRED;
import static io.github.caro4j.format.Problem.Kind.RESULT_CONFLICT;
import static io.github.caro4j.format.Problem.Kind.SIZE_INVALID;

import io.github.caro4j.Outcome;
import io.github.caro4j.Outcome.Reason;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.format.ScannedNode.Value;
import io.github.caro4j.format.internal.tree.Line;
import io.github.caro4j.format.internal.tree.Opening;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.format.internal.tree.RowNumbering;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.format.internal.tree.TreeBuilder;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the properties of an SGF tree that describe the whole game. They may stand anywhere on the main line. */
final class GameInfo {
    private static final Set<String> KEYS = Set.of("FF", "SZ", "GM", "CA", "RU", "RE");
    private static final Set<String> OWN_KEYS =
            Set.of(Sgf.REASON, Sgf.TAG, Sgf.OPENING, Sgf.UNDONE, Sgf.ROWS, Sgf.STORED, Sgf.RESULT_TEXT);

    /** A file with one of these properties was written by this library. */
    private static final Set<String> OURS =
            Set.of(Sgf.TAG, Sgf.REASON, Sgf.WALLS, Sgf.OPENING, Sgf.UNDONE, Sgf.SECONDS);

    private final Draft draft;

    /** The properties that are not tags. The tags go straight into the draft. */
    private final Map<String, String> values = new LinkedHashMap<>();

    private final Set<String> repeated = new HashSet<>();
    private final List<String> ownTags = new ArrayList<>();
    private boolean hasOurProperty;

    GameInfo(List<ScannedNode> nodes, Draft draft) {
        this.draft = draft;
        for (int i = 0; i < nodes.size() && nodes.get(i).onMainLine; i++) {
            for (Value value : nodes.get(i).values) {
                hasOurProperty |= OURS.contains(value.key());
                if (takes(value.key())) {
                    take(value);
                }
            }
        }
        boolean fromIwzq = Text.strip(draft.tags.getOrDefault("US", "")).startsWith("save from iwzq.com");
        draft.charset = ByteSource.named(plain("CA").isEmpty() && fromIwzq ? "gbk" : plain("CA"));
        draft.rules = Rules.spelled(plain("RU"));
        // GM 2 is Othello and GM 11 is Hex, but some programs write them for five in a row.
        if (List.of("2", "11").contains(plain("GM")) && draft.rules.meanFiveInARow()) {
            draft.warn(REPAIRED, "GM %q is another game, but RU names five in a row", plain("GM"));
        } else if (!List.of("", "1", "4", "5").contains(plain("GM"))) {
            throw OTHER_GAME.error("GM %q is another game; five in a row is 4", plain("GM"));
        }
        // The draft has no stones yet, so the guess is 15x15.
        draft.size = plain("SZ").isEmpty() ? draft.guessSize() : Size.parse(plain("SZ"));
    }

    static boolean takes(String key) {
        return key.length() == 2 && (KEYS.contains(key) || OWN_KEYS.contains(key) || Sgf.TAGS.contains(key));
    }

    private void take(Value value) {
        String key = value.key();
        String text = Sgf.unescape(value.text(), false);
        Map<String, String> kept = Sgf.TAGS.contains(key) ? draft.tags : values;
        String earlier = kept.get(key);
        if (key.equals(Sgf.TAG)) {
            ownTags.add(text);
        } else if (earlier == null || (isBlank(earlier) && !isBlank(text))) {
            kept.put(key, text);
        } else if (key.equals("SZ") && !isBlank(text) && !earlier.equals(text)) {
            throw SIZE_INVALID.errorAt(value.line(), "two sizes are given, the second as %q", text);
        } else if (!earlier.equals(text) && !key.equals("FF") && repeated.add(key)) {
            draft.warn(LEFT_OUT, "a second " + key + " was left out: %q", text);
        }
    }

    /** A long text counts as not blank. Scanning it for each repetition of its key would take quadratic time. */
    private static boolean isBlank(String text) {
        return text.length() < 100 && Text.strip(text).isEmpty();
    }

    private String plain(String key) {
        return Text.strip(values.getOrDefault(key, ""));
    }

    boolean isStoredForm() {
        return values.containsKey(Sgf.STORED);
    }

    /** Fills in the header of the draft, whose tree is complete. {@code resigner} played a move such as W[resign]. */
    void finish(@Nullable Side resigner) {
        for (int i = 0; i + 1 < ownTags.size(); i += 2) {
            draft.tags.put(ownTags.get(i), ownTags.get(i + 1));
            // The writer repeats in OT a time control that TM cannot hold.
            draft.tags.remove("OT", ownTags.get(i).equals("TM") ? ownTags.get(i + 1) : null);
        }
        if (ownTags.size() % 2 == 1) {
            draft.warn(LEFT_OUT, "a tag with no value was left out", "");
        }

        // Releases 1.0 and 1.1 did not write XN, so their files are recognised by what no other program would write.
        String name = draft.rules.name();
        boolean ours = hasOurProperty || name.startsWith("caro") || name.contains("+");
        draft.rows = Stream.of(RowNumbering.values())
                .filter(rows -> Sgf.of(rows).equals(plain(Sgf.ROWS)))
                .findAny()
                .orElse(ours ? RowNumbering.TOP : RowNumbering.BOTTOM);
        readResult(resigner);
        readOwn(Sgf.OPENING, text -> draft.opening = Opening.parse(text));
        readOwn(Sgf.UNDONE, text -> {
            Words words = new Words(text);

            List<Ply> undone = Tokens.plies(words, mainLine().nextTurn(), TreeBuilder.MOST_WEIGHT);
            draft.result = Result.ofText(undone, Tokens.lastEnding(words));
        });
    }

    private Line mainLine() {
        return Line.of(
                draft.size.width(), draft.size.height(), draft.tree.build().mainLine());
    }

    private void readResult(@Nullable Side resigner) {
        // Other programs also write Void for a suspended game. It means an aborted one only if a side has yet to move.
        boolean aborted =
                plain("RE").equalsIgnoreCase("Void") && mainLine().plies().size() < 2;
        Result result = aborted ? Result.ABORTED : Results.read(plain("RE"), plain(Sgf.REASON), draft);
        // A valid RE is kept as it is, because it may hold a score such as B+2.5. XE has the words of an invalid one.
        boolean valid = Sgf.VALID_RESULT.matcher(plain("RE")).matches();
        draft.result = valid ? result.withSpelling(values.getOrDefault(Sgf.RESULT_TEXT, plain("RE"))) : result;
        if (resigner != null && result.contradicts(Outcome.win(resigner.opponent(), Reason.RESIGNATION))) {
            draft.warn(
                    RESULT_CONFLICT, "the resignation of " + resigner + " was left out, since RE is %q", plain("RE"));
        } else if (resigner != null) {
            draft.result = Result.ofResignation(resigner);
        }
    }

    /** Reads one of our own properties. Another program may use its key for something else, and that is kept. */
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
