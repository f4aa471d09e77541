package io.github.caro4j.format.internal.tree;

import static java.util.stream.Collectors.toList;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.format.internal.tree.Notes.Rectangle;
import io.github.caro4j.opening.SeatAction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Swaps the top and the bottom of everything that a record places on its board. */
record Mirror(int height) {
    /** The SGF properties that the library does not interpret, and whose values are points. */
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

    Result of(Result result) {
        List<Ply> undone = result.undone() == null
                ? null
                : result.undone().stream().map(this::of).collect(toList());
        return new Result(result.kind(), result.outcome(), undone, result.spelling());
    }

    private Ply of(Ply ply) {
        return ply instanceof Move move ? new Move(move.side(), of(move.cell())) : ply;
    }

    SeatAction of(SeatAction action) {
        if (action instanceof SeatAction.Offer offer) {
            return new SeatAction.Offer(of(offer.cell()));
        }
        return action instanceof SeatAction.Place place ? new SeatAction.Place(of(place.cell())) : action;
    }

    /** A row that is off the board has no mirror image, so it stays as it is. */
    private int of(int row) {
        return row >= 0 && row < height ? height - 1 - row : row;
    }

    private Cell of(Cell cell) {
        return new Cell(cell.x(), of(cell.y()));
    }

    private Notes of(Notes notes) {
        if (notes.equals(Notes.NONE)) {
            return notes;
        }
        Labels labels = Labels.NONE;
        for (Map.Entry<Cell, String> label : notes.labels().entrySet()) {
            labels = labels.with(of(label.getKey()), label.getValue());
        }
        List<Rectangle> setUp = new ArrayList<>(notes.setUp());
        setUp.replaceAll(old -> Rectangle.between(of(old.from()), of(old.to()), old.mark()));
        Map<String, List<String>> others = new LinkedHashMap<>(notes.others());
        others.replaceAll((key, all) ->
                OF_POINTS.contains(key) ? all.stream().map(this::ofPoints).collect(toList()) : all);
        return new Notes(notes.comment(), labels, notes.time(), setUp, notes.turn(), others);
    }

    /** Mirrors a value in SGF's letters, which is one point, or two points with a colon between them. */
    private String ofPoints(String value) {
        char[] letters = value.toCharArray();
        for (int at = 1; at < letters.length && value.matches("[a-zA-Z]{2}(?::[a-zA-Z]{2})?"); at += 3) {
            int row = of(Notes.LETTERS.indexOf(letters[at]));
            letters[at] = row < Notes.LETTERS.length() ? Notes.LETTERS.charAt(row) : letters[at];
        }
        return new String(letters);
    }
}
