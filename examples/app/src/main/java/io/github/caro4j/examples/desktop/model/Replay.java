package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A line of a record, played as far as it is legal.
 *
 * @param index that of the last node that was played
 * @param refusal why the next one was not
 */
record Replay(Game game, int index, Optional<IllegalArgumentException> refusal) {
    /** The line starts at the root. The end of what is legal is found by bisection. */
    static Replay of(GameRecord record, RuleSet rules, List<GameNode> line) {
        Game game = Game.start(rules, record.width(), record.height());
        Optional<IllegalArgumentException> refusal = Optional.empty();
        int legal = -1;
        int illegal = line.size();
        for (int tried = line.size() - 1; illegal - legal > 1; tried = (legal + illegal) / 2) {
            try {
                game = record.replay(rules, line.get(tried)).withoutUndone();
                legal = tried;
            } catch (IllegalArgumentException e) {
                refusal = Optional.of(e);
                illegal = tried;
            }
        }
        return new Replay(game, Math.max(0, legal), refusal);
    }

    /** From the root through the node, and on by first children. */
    static List<GameNode> lineThrough(GameNode node) {
        List<GameNode> line = new ArrayList<>(List.of(node.root()));
        node.path()
                .forEach(step -> line.add(line.get(line.size() - 1).children().get(step)));
        node.mainLine().stream().skip(1).forEach(line::add);
        return line;
    }
}
