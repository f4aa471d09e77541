package io.github.caro4j.format.internal.tree;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.opening.SeatAction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Swaps the top and the bottom of all that a record places on its board. */
record Mirror(int height) {
    private static final Set<String> OF_POINTS =
            Set.of("MA", "TR", "CR", "SQ", "SL", "DD", "VW", "TB", "TW", "AR", "LN");

    Node of(Node root) {
        TreeBuilder tree = new TreeBuilder();
        List<Node> nodes = root.all();
        for (int number = 0; number < nodes.size(); number++) {
            Node node = nodes.get(number);
            tree.annotate(number, none -> of(node.notes));
            for (int i = 0; i < node.childCount(); i++) {
                Ply ply = node.child(i).ply;
                tree.add(number, ply == null ? null : of(ply));
            }
        }
        return tree.build();
    }

    Ply of(Ply ply) {
        return ply instanceof Move move ? new Move(move.side(), of(move.cell())) : ply;
    }

    SeatAction of(SeatAction action) {
        if (action instanceof SeatAction.Offer offer) {
            return new SeatAction.Offer(of(offer.cell()));
        }
        return action instanceof SeatAction.Place place ? new SeatAction.Place(of(place.cell())) : action;
    }

    /** A row off the board has no image, and stays. */
    private int of(int row) {
        return row >= 0 && row < height ? height - 1 - row : row;
    }

    private Cell of(Cell cell) {
        return new Cell(cell.x(), of(cell.y()));
    }

    private Notes of(Notes notes) {
        Labels labels = Labels.NONE;
        for (Map.Entry<Cell, String> label : notes.labels().entrySet()) {
            labels = labels.with(of(label.getKey()), label.getValue());
        }
        List<Notes.Patch> setUp = new ArrayList<>(notes.setUp());
        setUp.replaceAll(patch -> new Notes.Patch(
                new Cell(patch.from().x(), of(patch.to().y())),
                new Cell(patch.to().x(), of(patch.from().y())),
                patch.mark()));
        Map<String, List<String>> others = new LinkedHashMap<>(notes.others());
        others.replaceAll((key, values) ->
                OF_POINTS.contains(key) ? values.stream().map(this::ofPoints).collect(Collectors.toList()) : values);
        return notes.equals(Notes.NONE)
                ? notes
                : new Notes(notes.comment(), labels, notes.time(), setUp, notes.turn(), others);
    }

    /** In SGF's letters: one point, or two with a colon between them. */
    private String ofPoints(String value) {
        char[] letters = value.toCharArray();
        for (int at = 1; at < letters.length && value.matches("[a-zA-Z]{2}(?::[a-zA-Z]{2})?"); at += 3) {
            int row = of(Notes.LETTERS.indexOf(letters[at]));
            letters[at] = row < Notes.LETTERS.length() ? Notes.LETTERS.charAt(row) : letters[at];
        }
        return new String(letters);
    }
}
