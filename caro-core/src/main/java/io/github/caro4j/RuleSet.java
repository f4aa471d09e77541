package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.internal.text.StoredText;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.TextKind;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a game. A rule set has a name, a {@link WinRule} that says which runs win, and any number of
 * {@link Restriction}s that forbid moves. The constants of this class are called the <em>presets</em>. You can also
 * make a house rule, in Java or from a text:
 *
 * <pre>{@code
 * RuleSet six = RuleSet.of("six", run -> run.length() >= 6).with(Restriction.pro());
 * RuleSet same = RuleSet.named("six:6up+pro");
 * }</pre>
 *
 * <p>This class is an immutable value. Two rule sets are equal when they have the same name, the same runs win under
 * both, and they have the same restrictions in the same order.
 *
 * <p>Java serialization refuses to write a value whose rules have a restriction of your own, because it could not read
 * that value back. It throws {@link NotSerializableException}.
 */
@SuppressWarnings("serial") // Serialization writes the Stored record, and never the fields.
public final class RuleSet implements Serializable {
    /** The preset {@code freestyle}: five or more stones in a row win. */
    public static final RuleSet FREESTYLE = create("freestyle", run -> run.length() >= 5);

    /** The preset {@code standard}: exactly five stones in a row win. */
    public static final RuleSet STANDARD = create("standard", run -> run.length() == 5);

    /**
     * The preset {@code caro}, which is the usual Vietnamese rule: five or more stones win, unless the opponent holds
     * both ends.
     */
    public static final RuleSet CARO = create("caro", run -> run.length() >= 5 && run.ends(End.OPPONENT) < 2);

    /** The preset {@code caro-edge}: five or more stones win if they have an open end, so edges and walls block too. */
    public static final RuleSet CARO_EDGE = create("caro-edge", run -> run.length() >= 5 && run.ends(End.OPEN) > 0);

    /**
     * The preset {@code caro-exact}, which Gomocup's Caro league uses: exactly five stones win, unless the opponent
     * holds both ends.
     */
    public static final RuleSet CARO_EXACT =
            create("caro-exact", run -> run.length() == 5 && run.ends(End.OPPONENT) < 2);

    /**
     * The preset {@code caro-overline}: a five wins as under {@link #CARO_EXACT}, and six or more stones always win.
     */
    public static final RuleSet CARO_OVERLINE = create(
            "caro-overline", run -> run.length() > 5 || CARO_EXACT.winRule().wins(run));

    /**
     * The preset {@code renju}: X wins with exactly five stones and O with five or more. X is also bound by
     * {@link Restriction#renjuFouls()}.
     */
    public static final RuleSet RENJU = create(
            "renju", run -> run.side() == Side.X ? run.length() == 5 : run.length() >= 5, Restriction.renjuFouls());

    /**
     * The preset {@code omok}, which is the Korean rule: exactly five stones win, and both sides are bound by
     * {@link Restriction#noDoubleThree()}. {@code STANDARD.with(noDoubleThree())} returns this constant, so
     * {@code standard+3-3-ban} is another name for it.
     *
     * @since 1.1
     */
    public static final RuleSet OMOK = create("omok", STANDARD.table, Restriction.noDoubleThree());

    /**
     * The preset {@code caro-exact-edge}: exactly five stones win if they have an open end, so edges and walls block
     * too.
     *
     * @since 2.0
     */
    public static final RuleSet CARO_EXACT_EDGE =
            create("caro-exact-edge", run -> run.length() == 5 && run.ends(End.OPEN) > 0);

    private static final List<RuleSet> PRESETS =
            List.of(FREESTYLE, STANDARD, CARO, CARO_EDGE, CARO_EXACT, CARO_OVERLINE, RENJU, OMOK, CARO_EXACT_EDGE);

    /**
     * Gson cannot write a field of type {@code Class}, so this field makes it fail and ask for a type adapter. Without
     * the field, Gson would write JSON that it cannot read back.
     */
    @SuppressWarnings("UnusedVariable")
    private final Class<?> needsTypeAdapter = RuleSet.class;

    private final String name;

    /**
     * The result of {@link #toString()}. It is the name, with the definition of the win rule unless that is a preset's.
     */
    private final String text;

    private final List<Restriction> restrictions;
    final TabledRule table;

    private RuleSet(String name, String text, TabledRule table, List<Restriction> restrictions) {
        this.name = name;
        this.text = text;
        this.table = table;
        this.restrictions = List.copyOf(restrictions);
    }

    private static RuleSet create(String name, WinRule rule, Restriction... restrictions) {
        return new RuleSet(name, name, TabledRule.of(name, rule), List.of(restrictions));
    }

    /**
     * {@return a rule set of your own, with no restrictions} This method calls the rule once for every possible run and
     * keeps the answers. The rule is never called again.
     *
     * @param name a name that matches {@code [a-z][a-z0-9-]*}
     * @param rule decides which runs win
     * @throws IllegalArgumentException if the name is malformed or is that of a preset or a ready restriction, or if an
     *     opponent's stone could turn a run into a win under this rule
     */
    public static RuleSet of(String name, WinRule rule) {
        TabledRule table = TabledRule.of(Names.check(name), requireNonNull(rule, "rule is null"));
        return new RuleSet(name, name + ":" + WinRuleText.format(table), table, List.of());
    }

    /**
     * {@return the rule set that a word stands for} The word is the name of a preset, or a name with the definition of
     * a win rule, and it may end with ready restrictions. {@link #toString()} writes such words and describes their
     * grammar. Letter case and surrounding spaces do not matter. A definition may list its clauses in any order, and
     * they may overlap.
     *
     * @param text a word such as {@code renju}, {@code caro+pro} or {@code open-four:4-open-open:5up}
     * @throws IllegalArgumentException if a name is unknown, the definition is malformed or has more than 20,000
     *     characters, {@link #of} would refuse the name or the rule, or there are more than 200 restrictions
     */
    @JsonCreator
    public static RuleSet named(String text) {
        // Every stored text comes through here, and most of them name a preset.
        RuleSet preset = preset(text);
        return preset != null
                ? preset
                : TextKind.RULES.parse(text, word -> RuleSetText.parse(Text.lower(word), RuleSet::resolvePreset));
    }

    /**
     * The resolver for {@link #named}. An unknown name with a plus sign is no error yet, because its first part may be
     * a preset.
     */
    private static @Nullable RuleSet resolvePreset(String name) {
        RuleSet preset = preset(name);
        if (preset == null && !name.contains("+")) {
            throw new IllegalArgumentException("unknown rules " + Text.quote(name) + ": the presets are " + PRESETS
                    + ", and a house rule needs its definition, as in six:6up" + RuleSetText.USE_A_RESOLVER);
        }
        return preset;
    }

    /** Returns the preset with exactly this name, or null if there is none. */
    static @Nullable RuleSet preset(String name) {
        // A stream here would make the first search in a new JVM slower, because each lambda must first be linked.
        for (RuleSet preset : PRESETS) {
            if (preset.name.equals(name)) {
                return preset;
            }
        }
        return null;
    }

    /** {@return all presets, in the order of their declaration} Later releases may add more. */
    public static List<RuleSet> presets() {
        return PRESETS;
    }

    /**
     * {@return these rules with one more restriction} The restriction's name is added to the name, so
     * {@code CARO.with(pro())} is named {@code caro+pro}. If the rules already have the restriction, they are returned
     * unchanged.
     *
     * @param restriction the restriction to add
     * @throws IllegalArgumentException if these rules have a different restriction of the same name
     */
    public RuleSet with(Restriction restriction) {
        if (restrictions.contains(requireNonNull(restriction, "restriction is null"))) {
            return this;
        }
        if (restrictions.stream().anyMatch(present -> present.name().equals(restriction.name()))) {
            throw new IllegalArgumentException(name + " already has another restriction named " + restriction.name());
        }
        if (equals(STANDARD) && restriction.equals(Restriction.noDoubleThree())) {
            return OMOK;
        }
        List<Restriction> more = new ArrayList<>(restrictions);
        more.add(restriction);
        return new RuleSet(name + "+" + restriction.name(), text + "+" + restriction.name(), table, more);
    }

    /**
     * {@return the name, followed by {@code +name} for each added restriction} Show this name to people. To store the
     * rules, use {@link #toString()}, because the name does not hold the definition of a house rule.
     */
    public String name() {
        return name;
    }

    /**
     * {@return the win rule} It answers from a table, and is not the object that was given to {@link #of}. The win
     * rules of two rule sets are equal when the same runs win under both.
     */
    public WinRule winRule() {
        return table;
    }

    /** {@return the restrictions, in the order in which they were added} */
    public List<Restriction> restrictions() {
        return restrictions;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof RuleSet that
                        && name.equals(that.name)
                        && table.equals(that.table)
                        && restrictions.equals(that.restrictions));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /**
     * {@return the rules as one ASCII word, which {@link #named} reads in this and every later release} For a preset,
     * the word is the {@link #name()}. For a win rule of your own, it also holds the definition, as in
     * {@code open-four:4-open-open:5up+pro}. Equal rule sets give the same word.
     *
     * <pre>
     * word    = name [":" clause]... ["+" restriction]...
     * clause  = ["x" | "o"] lengths ["-" ends]
     * lengths = N | N "to" N | N "up"
     * ends    = "unblocked" | "open-any" | "open-open" | "open-opponent" | "open-edge"
     *         | "opponent-opponent" | "opponent-edge" | "edge-edge"
     * </pre>
     *
     * <p>A run wins if it fits at least one clause. A clause without a side is for both sides, and a clause without
     * ends accepts any ends. {@code unblocked} means that the opponent does not hold both ends. The other words name
     * the two {@link End}s. A rule under which nothing wins has the single clause {@code none}.
     *
     * <p>A restriction of your own is code, so the word holds only its name. Read such rules with a resolver, as
     * {@link Game#parse(String, java.util.function.Function)} describes.
     */
    @Override
    @JsonValue
    public String toString() {
        return text;
    }

    /** The serialized form. Its name and its field are part of the stored bytes, so they must never change. */
    private record Stored(String text) implements Serializable {
        private static final long serialVersionUID = 0;

        private Object readResolve() {
            return named(text);
        }
    }

    private Object writeReplace() throws NotSerializableException {
        return new Stored(StoredText.readable(text, RuleSet::named));
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a RuleSet is read from its stored text alone");
    }
}
