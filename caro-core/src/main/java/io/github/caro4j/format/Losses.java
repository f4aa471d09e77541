package io.github.caro4j.format;

import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.RecordFormat;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Line;
import io.github.caro4j.format.internal.tree.Node;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** What a format leaves out of a record. */
final class Losses {
    private final List<Problem> lost = new ArrayList<>();
    private final Format format;

    private Losses(Format format) {
        this.format = format;
    }

    static List<Problem> of(Contents contents, Format format, RecordFormat.Writable writer) {
        Losses losses = new Losses(format);
        if (format != Format.SGF) {
            losses.ofHeader(contents, writer);
            losses.ofTree(contents.tree().all());
        }
        return List.copyOf(losses.lost);
    }

    private void ofHeader(Contents contents, RecordFormat.Writable writer) {
        Map<String, String> tags = new LinkedHashMap<>(contents.tags());
        tags.entrySet().removeIf(tag -> tag.getValue().isEmpty() || writer.holdsTag(tag.getKey(), tag.getValue()));
        add(
                !tags.isEmpty(),
                Flaw.LOSES_TAGS,
                "the tags %s",
                tags.keySet().stream().map(Text::quote).collect(Collectors.joining(", ")));
        add(
                contents.rules().areUnknown() && contents.rules().name().isEmpty(),
                Flaw.LOSES_RULES,
                "the rules %q",
                contents.rules());
        contents.outcome()
                .ifPresent(result ->
                        add(!writer.holdsResult(contents, result), Flaw.LOSES_RESULT, "the result, " + result, ""));
        add(contents.opening() != null, Flaw.LOSES_OPENING, "the opening's rule and actions", "");
        Line line = contents.mainLine();
        add(format == Format.PSQ && contents.result().undone() != null, Flaw.LOSES_UNDONE, "undone moves", "");
        add(format == Format.PSQ && line.plies().size() > line.moves().size(), Flaw.LOSES_PASSES, "passes", "");
    }

    private void ofTree(List<Node> nodes) {
        count(nodes, Flaw.LOSES_VARIATIONS, "variations", node -> Math.max(0, node.childCount() - 1));
        count(
                nodes,
                Flaw.LOSES_COMMENTS,
                "comments",
                node -> node.notes.comment().isEmpty() ? 0 : 1);
        count(nodes, Flaw.LOSES_LABELS, "labels", node -> node.notes.labels().size());
        count(
                nodes,
                Flaw.LOSES_TIMES,
                "the times of moves",
                node -> format == Format.PSQ
                                || node.notes.time() == null
                                || node.notes.time().isZero()
                        ? 0
                        : 1);
        // AP names the program that wrote the file, and says nothing of the game.
        count(
                nodes,
                Flaw.LOSES_MARKS,
                "marks and other SGF properties",
                node -> node.notes.others().size() - (node.notes.others().containsKey("AP") ? 1 : 0));
    }

    private void count(List<Node> nodes, Flaw flaw, String what, ToIntFunction<Node> measure) {
        int count = nodes.stream().mapToInt(measure).sum();
        add(count > 0, flaw, what + " (%s)", count);
    }

    private void add(boolean isLost, Flaw flaw, String what, Object detail) {
        if (isLost) {
            lost.add(new Problem(flaw.found(0, format + " has no place for " + what, detail)));
        }
    }
}
