package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Game;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A line of a document, played as far as its moves are legal.
 *
 * @param index the index in the line of the last node that was played
 * @param refusal the reason why the next move was not played
 */
record Replay(Game game, int index, Optional<IllegalArgumentException> refusal) {
    /** Tries the whole line first. If that fails, a binary search finds the last legal node. */
    static Replay of(Document document, List<GameNode> line) {
        GameRecord record = document.record();
        Game game = Game.start(document.rules(), record.width(), record.height());
        Optional<IllegalArgumentException> refusal = Optional.empty();
        int legal = -1;
        int illegal = line.size();
        for (int tried = line.size() - 1; illegal - legal > 1; tried = (legal + illegal) / 2) {
            try {
                game = record.replay(document.rules(), line.get(tried)).withoutUndone();
                legal = tried;
            } catch (IllegalArgumentException e) {
                refusal = Optional.of(e);
                illegal = tried;
            }
        }
        return new Replay(game, Math.max(0, legal), refusal);
    }

    /** Returns the nodes from the root to the given node, followed by that node's own main line. */
    static List<GameNode> lineThrough(GameNode node) {
        List<GameNode> line = new ArrayList<>(List.of(node.root()));
        node.path()
                .forEach(step -> line.add(line.get(line.size() - 1).children().get(step)));
        node.mainLine().stream().skip(1).forEach(line::add);
        return line;
    }
}
