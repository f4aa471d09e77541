package io.github.caro4j.examples.desktop.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.format.GameNode;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes and reads a tree of moves for a {@link RecoveryCopy} on a board that is too large for SGF.
 *
 * <p>The text is a depth-first walk with one step on each line. {@code X h8} goes down to a child, and {@code up} goes
 * back to the parent. {@code comment TEXT} and {@code CELL TEXT} give the present node its comment and a label. The
 * texts are URL-encoded, so they hold no line breaks. {@code timeX MILLISECONDS} gives the time on X's clock.
 */
public final class TreeText {
    private static final String UP = "up";

    private TreeText() {}

    public static String of(GameNode root) {
        StringBuilder text = new StringBuilder();
        List<Object> left = new ArrayList<>(List.of(root));
        while (!left.isEmpty()) {
            if (!(left.remove(0) instanceof GameNode node)) {
                text.append(UP).append('\n');
                continue;
            }
            node.ply().ifPresent(ply -> {
                text.append(ply.side() + " " + (ply instanceof Move move ? move.cell() : "pass") + "\n");
                left.add(0, UP);
            });
            text.append(node.comment().isEmpty() ? "" : "comment " + URLEncoder.encode(node.comment(), UTF_8) + "\n");
            node.labels().forEach((cell, label) -> text.append(cell + " " + URLEncoder.encode(label, UTF_8) + "\n"));
            for (Side side : Side.values()) {
                node.timeLeft(side).ifPresent(time -> text.append("time" + side + " " + time.toMillis() + "\n"));
            }
            left.addAll(0, node.children());
        }
        return text.toString();
    }

    /** Adds the nodes of the text to a tree, which may have some of them already. */
    static GameNode parse(GameNode root, String text) {
        GameNode node = root;
        for (String line : text.lines().toList()) {
            String[] words = line.split(" ", 2);
            String value = URLDecoder.decode(words[words.length - 1], UTF_8);
            node = switch (words[0]) {
                case UP -> node.parent().orElse(node);
                case "X", "O" -> node.add(ply(Side.valueOf(words[0]), value));
                case "timeX" -> node.withTimeLeft(Side.X, Duration.ofMillis(Long.parseLong(value)));
                case "timeO" -> node.withTimeLeft(Side.O, Duration.ofMillis(Long.parseLong(value)));
                case "comment" -> node.withComment(value);
                default -> node.withLabel(Cell.parse(words[0]), value);
            };
        }
        return node;
    }

    private static Ply ply(Side side, String cell) {
        return cell.equals("pass") ? new Ply.Pass(side) : new Move(side, Cell.parse(cell));
    }
}
