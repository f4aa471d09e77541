package io.github.caro4j.examples.cli.options;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.picture.Picture;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The position that {@code solve}, {@code analyse} and {@code draw} work on. */
public final class PositionOptions {
    @Mixin
    final GameOptions source = new GameOptions();

    @Option(
            names = "--move",
            paramLabel = "N",
            description = "Take the position after so many moves and passes, from 0. Default: the last.")
    private @Nullable Integer ply;

    /** The chosen position: its record, the game up to it, and the record's labels for it. */
    public record Place(GameRecord record, Game game, Map<Cell, String> labels) {
        public Board board() {
            return game.board();
        }

        public Picture picture() {
            return RecordFiles.oriented(Picture.of(game.board()), record);
        }
    }

    /** Reads the position. If the rules are neither known nor needed, no line wins, so a picture shows no winner. */
    public Place read(Console console, boolean needsRules) throws IOException {
        GameRecord record = source.record(console);
        RuleSet rules = needsRules
                ? source.rules.of(record, console)
                : source.rules.find(record).orElse(RuleSet.of("unknown", run -> false));
        GameNode node = node(record, console);
        return new Place(record, game(record, rules, node, console), node.labels());
    }

    /** Returns the position for a search, and prints the rules and the side to move. */
    public Place toSearch(Console console) throws IOException {
        Place place = read(console, true);
        if (place.board().isOver()) {
            String outcome =
                    console.language.phrases().of(place.board().outcome().orElseThrow());
            throw new IllegalArgumentException(console.text("position.over", outcome));
        }
        String rules = source.rules.describe(place.record(), console);
        console.print(console.text("position.toMove", rules, place.board().sideToMove()));
        return place;
    }

    /** Finds the last node of the main line that comes before the next move. It may follow nodes that set up stones. */
    private GameNode node(GameRecord record, Console console) {
        int plies = record.plies().size();
        if (ply != null && (ply < 0 || ply > plies)) {
            throw new IllegalArgumentException(console.text("position.noSuchMove", ply, plies));
        }
        List<GameNode> line = record.tree().mainLine();
        Stream<GameNode> laterMoves =
                line.stream().filter(node -> node.ply().isPresent()).skip(ply == null ? plies : ply);
        return laterMoves.findFirst().flatMap(GameNode::parent).orElse(line.get(line.size() - 1));
    }

    /**
     * Replays the game up to a node. People often enter a composed problem as moves, in an order that no game could
     * have. If the replay fails, the moves are therefore put on the board as a set-up position.
     */
    private Game game(GameRecord record, RuleSet rules, GameNode node, Console console) {
        try {
            return record.replay(rules, node);
        } catch (IllegalArgumentException refused) {
            Deque<Ply> plies = new ArrayDeque<>();
            GameNode start = node;
            while (!start.isSetUp() && start.parent().isPresent()) {
                start.ply().ifPresent(plies::push);
                start = start.parent().get();
            }
            Board board = record.replay(rules, start).board();
            Set<Cell> empty = new HashSet<>(board.cells(Mark.EMPTY));
            Board.Builder builder = board.toBuilder();
            for (Ply played : plies) {
                if (played instanceof Move move) {
                    if (!empty.remove(move.cell())) {
                        throw refused;
                    }
                    builder.put(move.cell(), move.side().mark());
                }
                builder.sideToMove(played.side().opponent());
            }
            console.warn(console.text("position.setUp", console.language.describe(refused)));
            return Game.from(builder.build());
        }
    }
}
