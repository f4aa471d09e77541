package io.github.caro4j.format;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.format.internal.Contents;
import io.github.caro4j.format.internal.Node;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** What a format leaves out. It is found by writing a record and reading it back, so it cannot drift from the writers. */
final class Losses {
    private final Contents before;
    private final Contents after;
    private final List<String> lost = new ArrayList<>();

    private Losses(Contents before, Contents after) {
        this.before = before;
        this.after = after;
    }

    static List<String> between(Contents before, Contents after, Format format) {
        Losses losses = new Losses(before, after);
        losses.ofGame();
        losses.ofTree();
        losses.lost.replaceAll(what -> format + " has no place for " + what);
        return List.copyOf(losses.lost);
    }

    private void ofGame() {
        List<String> tags = before.tags().keySet().stream()
                .filter(key ->
                        !after.tags().getOrDefault(key, "").equals(before.tags().get(key)))
                .map(Text::quote)
                .collect(Collectors.toList());
        add(!tags.isEmpty(), "the tags " + String.join(", ", tags));
        // Rules that only the user knows give their verdict again once the user brings them.
        boolean replayDecides = after.rules() == null && !after.outcome().isPresent();
        Optional<Outcome> kept =
                replayDecides ? after.withRules(before.rules()).played().flatMap(Game::outcome) : after.outcome();
        before.outcome().ifPresent(result -> add(!kept.equals(Optional.of(result)), "the result, " + result));
        add(!Objects.equals(before.opening(), after.opening()), "the opening's rule and actions");
        add(!Objects.equals(before.result().undone(), after.result().undone()), "undone moves");
        add(before.mainLine().plies().size() != after.mainLine().plies().size(), "passes");
    }

    private void ofTree() {
        count("variations", node -> Math.max(0, node.childCount() - 1));
        count("comments", node -> node.notes.comment().isEmpty() ? 0 : 1);
        count("labels", node -> node.notes.labels().size());
        count(
                "the times of moves",
                node -> node.notes.time() == null || node.notes.time().isZero() ? 0 : 1);
        // The spelling of the rules and the result, and the name of the program that wrote the file, say nothing of the
        // game.
        count("marks and other SGF properties", node -> (int) node.notes.others().keySet().stream()
                .filter(key -> !key.matches("R[UE]|AP"))
                .count());
    }

    private void count(String what, ToIntFunction<Node> measure) {
        long missing = before.tree().sum(measure) - after.tree().sum(measure);
        add(missing > 0, what + " (" + missing + ")");
    }

    private void add(boolean isLost, String what) {
        if (isLost) {
            lost.add(what);
        }
    }
}
