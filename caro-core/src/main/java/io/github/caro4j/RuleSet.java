package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.TextKind;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is played: a {@link WinRule} and any {@link Restriction}s, under a name. An immutable value: rule sets are equal
 * when their names, the runs that win and their restrictions are.
 */
@SuppressWarnings("serial") // The stored text is serialised in place of the fields.
public final class RuleSet implements Serializable {
    /** {@code freestyle}: five or more in a row. */
    public static final RuleSet FREESTYLE = create("freestyle", run -> run.length() >= 5);

    /** {@code standard}: exactly five in a row. */
    public static final RuleSet STANDARD = create("standard", run -> run.length() == 5);

    /** {@code caro}, the usual Vietnamese rule: five or more, unless the opponent holds both ends. */
    public static final RuleSet CARO = create("caro", run -> run.length() >= 5 && run.ends(End.OPPONENT) < 2);

    /** {@code caro-edge}: five or more with an open end, so edges and walls block too. */
    public static final RuleSet CARO_EDGE = create("caro-edge", run -> run.length() >= 5 && run.ends(End.OPEN) > 0);

    /** {@code caro-exact}, Gomocup's Caro league: exactly five, unless the opponent holds both ends. */
    public static final RuleSet CARO_EXACT =
            create("caro-exact", run -> run.length() == 5 && run.ends(End.OPPONENT) < 2);

    /** {@code caro-overline}: as {@link #CARO_EXACT}, or six or more whatever the ends. */
    public static final RuleSet CARO_OVERLINE = create(
            "caro-overline", run -> run.length() > 5 || CARO_EXACT.winRule().wins(run));

    /** {@code renju}: exactly five for X, five or more for O, and {@link Restriction#renjuFouls()}. */
    public static final RuleSet RENJU = create(
            "renju", run -> run.side() == Side.X ? run.length() == 5 : run.length() >= 5, Restriction.renjuFouls());

    /**
     * {@code omok}, the Korean rule: exactly five, and {@link Restriction#noDoubleThree()}. It is what
     * {@code STANDARD.with(noDoubleThree())} gives, so the name {@code standard+3-3-ban} means it too.
     *
     * @since 1.1
     */
    public static final RuleSet OMOK = new RuleSet("omok", STANDARD.table, List.of(Restriction.noDoubleThree()));

    /**
     * {@code caro-exact-edge}: exactly five with an open end, so edges and walls block too.
     *
     * @since 2.0
     */
    public static final RuleSet CARO_EXACT_EDGE =
            create("caro-exact-edge", run -> run.length() == 5 && run.ends(End.OPEN) > 0);

    private static final List<RuleSet> PRESETS =
            List.of(FREESTYLE, STANDARD, CARO, CARO_EDGE, CARO_EXACT, CARO_OVERLINE, RENJU, OMOK, CARO_EXACT_EDGE);

    private static final int MOST_NAMED_RESTRICTIONS = 200;

    private static final String OWN_RULES =
            "; for rules of your own, use the parse that takes a resolver, as in Game.parse(text, resolver)";

    /**
     * Gson refuses to write a class, and asks for a type adapter. Without this it would write tables that it cannot
     * read.
     */
    @SuppressWarnings("UnusedVariable")
    private final Class<?> needsTypeAdapter = RuleSet.class;

    private final String name;
    private final List<Restriction> restrictions;
    final TabledRule table;

    private RuleSet(String name, TabledRule table, List<Restriction> restrictions) {
        this.name = name;
        this.table = table;
        this.restrictions = List.copyOf(restrictions);
    }

    private static RuleSet create(String name, WinRule rule, Restriction... restrictions) {
        return new RuleSet(name, TabledRule.of(name, rule), List.of(restrictions));
    }

    /**
     * {@return a rule set of your own, with no restrictions} The rule is asked about every possible run now, and never
     * again.
     *
     * @param name matches {@code [a-z][a-z0-9-]*}; game texts store it
     * @param rule says which runs win
     * @throws IllegalArgumentException if the name is malformed or is that of a preset or a ready restriction, or if an
     *     opponent's stone could turn a run into a win under this rule
     */
    public static RuleSet of(String name, WinRule rule) {
        return create(Names.check(name), requireNonNull(rule, "rule is null"));
    }

    /**
     * {@return the preset of this name, with any ready restrictions} Letter case and surrounding spaces do not matter.
     *
     * @param name such as {@code renju} or {@code caro+pro}
     * @throws IllegalArgumentException if a part of the name is unknown, or there are more than 200 restrictions
     */
    @JsonCreator
    @SuppressWarnings("exports")
    public static RuleSet named(String name) {
        String[] parts = Text.lower(requireNonNull(name, "name is null")).split("\\+", MOST_NAMED_RESTRICTIONS + 2);
        if (parts.length > MOST_NAMED_RESTRICTIONS + 1) {
            throw new IllegalArgumentException(
                    Text.quote(name) + " names more than " + MOST_NAMED_RESTRICTIONS + " restrictions");
        }
        RuleSet rules = preset(Text.strip(parts[0]));
        if (rules == null) {
            throw new IllegalArgumentException("unknown rules " + Text.quote(name) + ": the presets are " + PRESETS
                    + OWN_RULES + TextKind.advice(name));
        }
        for (int i = 1; i < parts.length; i++) {
            Restriction restriction = Restriction.ready(Text.strip(parts[i]));
            if (restriction == null) {
                throw new IllegalArgumentException("unknown restriction " + Text.quote(parts[i]) + " in "
                        + Text.quote(name) + ": the ready ones are " + Names.READY + OWN_RULES);
            }
            rules = rules.with(restriction);
        }
        return rules;
    }

    static @Nullable RuleSet preset(String name) {
        return PRESETS.stream()
                .filter(rules -> rules.name.equals(name))
                .findAny()
                .orElse(null);
    }

    /** {@return the constants of this class, in order} Later releases may add some. */
    public static List<RuleSet> presets() {
        return PRESETS;
    }

    /**
     * {@return these rules with one more restriction, or unchanged if they have it} {@code CARO.with(pro())} is named
     * {@code caro+pro}.
     *
     * @param restriction what to add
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
        return new RuleSet(name + "+" + restriction.name(), table, more);
    }

    /** {@return the name, followed by {@code +name} for each added restriction} */
    public String name() {
        return name;
    }

    /** {@return the rule's answers as they were tabled} Those of two rule sets are equal when the same runs win. */
    public WinRule winRule() {
        return table;
    }

    /** {@return the restrictions, in the order in which they were added} */
    public List<Restriction> restrictions() {
        return restrictions;
    }

    @Override
    @SuppressWarnings("exports")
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

    /** {@return the name} */
    @Override
    @JsonValue
    @SuppressWarnings("exports")
    public String toString() {
        return name;
    }

    private record Stored(String text) implements Serializable {
        private static final long serialVersionUID = 0;

        private Object readResolve() {
            return named(text);
        }
    }

    private Object writeReplace() {
        return new Stored(name());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a RuleSet is read from its stored text alone");
    }
}
