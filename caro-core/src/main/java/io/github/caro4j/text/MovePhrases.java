package io.github.caro4j.text;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.End;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Motive;
import io.github.caro4j.engine.Threat;
import io.github.caro4j.engine.Threats;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Describes a legal move. */
record MovePhrases(Language language) {
    /**
     * Returns what the move does, and what the opponent can do next. A harmless quiet move has no sentence.
     *
     * @param praise whether to add how hard the move's threat is to answer, which would mislead after a mistake
     */
    List<String> sentences(Explanation move, String opponent, boolean praise) {
        List<String> sentences = new ArrayList<>();
        Board after = move.board().play(move.cell());
        if (move.motive() == Motive.DEAD_FIVE) {
            sentences.add(language.say(whyDead(move, after), move.run().size(), span(move.run())));
        }
        String effect = effect(move);
        if (!effect.isEmpty()) {
            sentences.add(Character.toUpperCase(effect.charAt(0)) + effect.substring(1) + ".");
        }
        for (Threat before : Threats.of(move.board()).standing(move.side().opponent())) {
            if (before.kind() == Threat.Kind.OPEN_FOUR && before.gains().contains(move.cell()) && !after.isOver()) {
                sentences.add(language.say("closesOneEnd", threats(List.of(before))));
            } else if (isFour(before) && move.stopped().contains(before)) {
                // Under Caro, a block can leave the winning cell empty, which looks like a blunder to a beginner.
                before.gains().stream()
                        .filter(after::isLegal)
                        .forEach(gain -> sentences.add(language.say("deadGain", opponent, gain)));
            }
        }
        // The opponent's three matters only if neither side has a four, because a four must be answered first.
        List<Threat> left =
                new ArrayList<>(Threats.of(after).standing(move.side().opponent()));
        boolean fourLeft = left.stream().anyMatch(MovePhrases::isFour);
        boolean fourMade = move.made().stream().anyMatch(MovePhrases::isFour);
        left.removeIf(threat -> !isFour(threat) && (fourLeft || fourMade));
        if (!left.isEmpty()) {
            String key = (left.equals(move.ignored()) ? "ignored." : "left.") + (fourLeft ? "four" : "three");
            sentences.add(language.say(
                    key, opponent, threats(left), left.get(0).gains().get(0)));
        } else if (praise && language.has("then." + move.motive())) {
            sentences.add(language.say("then." + move.motive(), opponent));
        }
        return sentences;
    }

    /** Returns a clause such as "blocks the four h8-k8", or an empty string for a move that makes and stops nothing. */
    String effect(Explanation move) {
        if (move.motive() == Motive.WIN) {
            return language.say("wins", move.run().size(), span(move.run()));
        } else if (move.made().isEmpty()) {
            return move.stopped().isEmpty() ? "" : language.say("blocks", threats(move.stopped()));
        }
        String made = threats(move.made());
        return move.stopped().isEmpty()
                ? language.say("makes", made)
                : language.say("blocksAndMakes", threats(move.stopped()), made);
    }

    private static String whyDead(Explanation move, Board after) {
        boolean tooLong = RulePhrases.winningEnds(
                        after.rules(), move.side(), move.run().size())
                .isEmpty();
        boolean blocked = after.runsThrough(move.cell()).stream()
                .anyMatch(placed ->
                        placed.cells().equals(move.run()) && placed.run().ends(End.OPEN) == 0);
        return tooLong ? "dead.long" : blocked ? "dead.bothEnds" : "dead.ends";
    }

    private static boolean isFour(Threat threat) {
        return threat.kind() != Threat.Kind.THREE;
    }

    /** A player who counts the stones would be confused by a "four" of three stones, as under four in a row. */
    private String threats(List<Threat> threats) {
        // Lines of a single stone can have the same name, which is said once.
        Set<String> names = new LinkedHashSet<>();
        for (Threat threat : threats) {
            boolean usual = threat.stones().size() == (isFour(threat) ? 4 : 3);
            names.add(language.say("threat." + (usual ? threat.kind() : "other"), span(threat.stones())));
        }
        return language.list("and", List.copyOf(names));
    }

    /** Names a line by its first and last cell, such as {@code h8-j8}. */
    static String span(List<Cell> line) {
        return line.get(0) + (line.size() == 1 ? "" : "-" + line.get(line.size() - 1));
    }
}
