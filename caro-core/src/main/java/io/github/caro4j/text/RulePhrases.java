package io.github.caro4j.text;

import io.github.caro4j.End;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Run;
import io.github.caro4j.Side;
import java.util.ArrayList;
import java.util.List;

/** Describes rules. A win rule is described from its answers, so presets and house rules are treated alike. */
record RulePhrases(Language language) {
    private static final int LONGEST_RUN = 128;
    private static final String SECOND_STONE_AWAY = "second-stone-away-";

    /** Each pair of ends, in the letters that the keys use: F is free, O the opponent, and E the edge. */
    private static final List<String> PAIRS = List.of("FF", "FO", "FE", "OO", "OE", "EE");

    /** Returns a sentence for each range of lengths that wins with the same ends. The keys end in the suffix. */
    List<String> wins(RuleSet rules, Side side, String suffix, String name) {
        List<String> sentences = new ArrayList<>();
        int from = 1;
        for (int to = 1; to <= LONGEST_RUN; to++) {
            List<String> ends = winningEnds(rules, side, to);
            if (to == LONGEST_RUN || !ends.equals(winningEnds(rules, side, to + 1))) {
                String range = from == to ? "length.exactly" : to == LONGEST_RUN ? "length.from" : "length.between";
                if (!ends.isEmpty()) {
                    sentences.add(language.say("run" + suffix, language.say(range, from, to), condition(ends), name));
                }
                from = to + 1;
            }
        }
        return sentences.isEmpty() ? List.of(language.say("noRun" + suffix, name)) : sentences;
    }

    /** Returns the pairs of ends with which a run of this length wins. */
    static List<String> winningEnds(RuleSet rules, Side side, int length) {
        List<String> pairs = new ArrayList<>(PAIRS);
        pairs.removeIf(pair -> !rules.winRule().wins(Run.of(side, length, end(pair.charAt(0)), end(pair.charAt(1)))));
        return pairs;
    }

    private static End end(char letter) {
        return letter == 'F' ? End.OPEN : letter == 'O' ? End.OPPONENT : End.EDGE;
    }

    private String condition(List<String> ends) {
        String key = "ends." + String.join(".", ends);
        List<String> cases = new ArrayList<>();
        ends.forEach(pair -> cases.add(language.say("between." + pair)));
        return language.has(key) ? language.say(key) : language.say("ends.other", language.list("ends.or", cases));
    }

    /** A user's restriction cannot have the name of a ready one, so the name is enough to tell them apart. */
    String restriction(Restriction restriction, String nameOfX) {
        String name = restriction.name();
        if (name.matches(SECOND_STONE_AWAY + "[1-9][0-9]*")) {
            return language.say("secondStoneAway", nameOfX, name.substring(SECOND_STONE_AWAY.length()));
        }
        String key = "restriction." + name;
        return language.say(language.has(key) ? key : "ownRestriction", nameOfX, name);
    }
}
