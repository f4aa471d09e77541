package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.LOSES_COMMENTS;
import static io.github.caro4j.format.Problem.Kind.LOSES_LABELS;
import static io.github.caro4j.format.Problem.Kind.LOSES_MARKS;
import static io.github.caro4j.format.Problem.Kind.LOSES_OPENING;
import static io.github.caro4j.format.Problem.Kind.LOSES_PASSES;
import static io.github.caro4j.format.Problem.Kind.LOSES_RESULT;
import static io.github.caro4j.format.Problem.Kind.LOSES_RULES;
import static io.github.caro4j.format.Problem.Kind.LOSES_TAGS;
import static io.github.caro4j.format.Problem.Kind.LOSES_TIMES;
import static io.github.caro4j.format.Problem.Kind.LOSES_UNDONE;
import static io.github.caro4j.format.Problem.Kind.LOSES_VARIATIONS;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.caro4j.Outcome;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Line;
import io.github.caro4j.format.internal.tree.Node;
import io.github.caro4j.format.internal.tree.Notes;
import io.github.caro4j.format.internal.tree.Rules;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Lists what TEXT or PSQ would leave out of a record. SGF leaves out nothing. */
record Losses(Format format, List<Problem> lost) {
    static List<Problem> of(Contents contents, Format format) {
        Losses losses = new Losses(format, new ArrayList<>());
        if (format != Format.SGF) {
            losses.ofHeader(contents, format == Format.PSQ);
            losses.ofTree(contents.tree().all(), format == Format.PSQ);
        }
        return List.copyOf(losses.lost);
    }

    private void ofHeader(Contents contents, boolean psq) {
        String tags = contents.tags().entrySet().stream()
                .filter(tag -> !tag.getValue().isEmpty() && !(psq && PsqFormat.holdsTag(tag.getKey(), tag.getValue())))
                .map(tag -> Text.quote(tag.getKey()))
                .collect(joining(", "));
        add(!tags.isEmpty(), LOSES_TAGS, "the tags %s", tags);
        Rules rules = contents.rules();
        add(rules.areUnknown() && rules.name().isEmpty(), LOSES_RULES, "the rules %q", rules);
        Outcome result = contents.outcome().orElse(null);
        boolean held = result == null || (psq ? PsqFormat.holds(contents, result) : TextFormat.holds(contents, result));
        add(!held, LOSES_RESULT, "the result, " + result, "");
        add(contents.opening() != null, LOSES_OPENING, "the opening's rule and actions", "");
        Line line = contents.mainLine();
        add(psq && contents.result().undone() != null, LOSES_UNDONE, "undone moves", "");
        add(psq && line.plies().size() > line.moves().size(), LOSES_PASSES, "passes", "");
    }

    private void ofTree(List<Node> nodes, boolean psq) {
        List<Notes> notes = nodes.stream().map(node -> node.notes).collect(toList());
        count(nodes, LOSES_VARIATIONS, "variations", node -> Math.max(0, node.childCount() - 1));
        count(notes, LOSES_COMMENTS, "comments", of -> of.comment().isEmpty() ? 0 : 1);
        count(notes, LOSES_LABELS, "labels", of -> of.labels().size());
        ToIntFunction<Notes> times = of -> of.time() == null || of.time().isZero() ? 0 : 1;
        count(psq ? List.of() : notes, LOSES_TIMES, "the times of moves", times);
        count(notes, LOSES_MARKS, "marks and other SGF properties", Losses::countOthers);
    }

    /** AP is not counted, because it names the program that wrote the file and says nothing about the game. */
    private static int countOthers(Notes notes) {
        return notes.others().size() - (notes.others().containsKey("AP") ? 1 : 0);
    }

    private <T> void count(List<T> items, Problem.Kind kind, String what, ToIntFunction<T> measure) {
        int count = items.stream().mapToInt(measure).sum();
        add(count > 0, kind, what + " (%s)", count);
    }

    private void add(boolean isLost, Problem.Kind kind, String what, Object detail) {
        if (isLost) {
            lost.add(kind.problem(format + " has no place for " + what, detail));
        }
    }
}
