package io.github.caro4j.engine;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.End;
import io.github.caro4j.Mark;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Run;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The plain twin of {@link Threats}. It tries every stone and every reply, and asks real boards what is legal. */
final class PlainThreats {
    static final Comparator<Cell> ROW_BY_ROW = Comparator.comparing(Cell::y).thenComparing(Cell::x);

    /** A threat in a form that the twin can build. */
    record Found(Threat.Kind kind, List<Cell> stones, List<Cell> gains) {
        static List<Found> all(List<Threat> threats) {
            return threats.stream()
                    .map(threat -> new Found(threat.kind(), threat.stones(), threat.gains()))
                    .toList();
        }

        boolean isFour() {
            return kind != Threat.Kind.THREE;
        }

        /** Whether the two share a stone and lie on the same line of the board. */
        boolean overlaps(Found other) {
            Cell stone = stones.get(0);
            Cell gain = gains.get(0);
            return !Collections.disjoint(stones, other.stones)
                    && other.gains.stream()
                            .allMatch(cell -> (cell.x() - stone.x()) * (gain.y() - stone.y())
                                    == (cell.y() - stone.y()) * (gain.x() - stone.x()));
        }
    }

    /** One whole row, column or diagonal, as one side sees it. Its marks may differ from those of the board. */
    private record Line(Board board, Side side, List<Cell> cells, List<Mark> marks) {
        Line with(int place, Mark mark) {
            List<Mark> changed = new ArrayList<>(marks);
            changed.set(place, mark);
            return new Line(board, side, cells, changed);
        }

        Mark at(int place) {
            return place < 0 || place >= marks.size() ? Mark.WALL : marks.get(place);
        }

        End end(int place) {
            return at(place) == Mark.EMPTY ? End.OPEN : at(place) == Mark.WALL ? End.EDGE : End.OPPONENT;
        }

        List<Integer> places(Mark mark) {
            return IntStream.range(0, marks.size())
                    .filter(place -> at(place) == mark)
                    .boxed()
                    .toList();
        }

        /** The stones with which a stone on the empty place makes a winning run; none if it does not win. */
        List<Integer> winsWith(int gap) {
            int head = gap - 1;
            int tail = gap + 1;
            while (at(head) == side.mark()) {
                head--;
            }
            while (at(tail) == side.mark()) {
                tail++;
            }
            return at(gap) == Mark.EMPTY
                            && board.rules().winRule().wins(Run.of(side, tail - head - 1, end(head), end(tail)))
                    ? IntStream.range(head + 1, tail)
                            .filter(place -> place != gap)
                            .boxed()
                            .toList()
                    : List.of();
        }

        List<Integer> winsThrough(int stone) {
            return places(Mark.EMPTY).stream()
                    .filter(gap -> winsWith(gap).contains(stone))
                    .toList();
        }

        List<Integer> legalWinsThrough(int stone) {
            return winsThrough(stone).stream()
                    .filter(gap -> board.wouldWin(side, cells.get(gap)))
                    .toList();
        }

        boolean survivesEveryReply(List<Integer> gains) {
            return !gains.isEmpty()
                    && places(Mark.EMPTY).stream()
                            .map(reply -> with(reply, side.opponent().mark()))
                            .allMatch(line -> gains.stream()
                                    .anyMatch(gain -> !line.winsWith(gain).isEmpty()));
        }

        /** Empty if the side may not play the place, or the move ends the game. */
        Optional<Line> play(int place) {
            return place(board, side, cells.get(place))
                    .map(next -> new Line(next, side, cells, with(place, side.mark()).marks));
        }

        boolean wouldOpenFour(int gain) {
            Line four = with(gain, side.mark());
            return four.survivesEveryReply(four.winsThrough(gain));
        }

        /** The stones without which the gain would not make an open four; none if it makes no legal open four. */
        List<Integer> opensFourWith(int gain) {
            boolean opens = wouldOpenFour(gain)
                    && play(gain)
                            .filter(four -> four.survivesEveryReply(four.legalWinsThrough(gain)))
                            .isPresent();
            return places(side.mark()).stream()
                    .filter(stone -> opens && !with(stone, Mark.EMPTY).wouldOpenFour(gain))
                    .toList();
        }

        List<Cell> cellsAt(List<Integer> places) {
            return places.stream().map(cells::get).toList();
        }
    }

    private PlainThreats() {}

    private static Optional<Board> place(Board board, Side side, Cell cell) {
        MutableBoard next = board.toMutable();
        if (next.sideToMove() != side) {
            next.pass();
        }
        return next.isLegal(cell)
                ? Optional.of(next.toBoard().play(cell)).filter(played -> !played.isOver())
                : Optional.empty();
    }

    private static List<Line> lines(Board board, Side side) {
        List<Line> lines = new ArrayList<>();
        Predicate<Cell> onBoard =
                cell -> cell.x() >= 0 && cell.y() >= 0 && cell.x() < board.width() && cell.y() < board.height();
        for (Cell step : List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1), new Cell(-1, 1))) {
            Positions.cells(board)
                    .filter(first ->
                            !board.isOver() && !onBoard.test(new Cell(first.x() - step.x(), first.y() - step.y())))
                    .map(first -> Stream.iterate(
                                    first, onBoard, cell -> new Cell(cell.x() + step.x(), cell.y() + step.y()))
                            .toList())
                    .forEach(cells -> lines.add(new Line(
                            board, side, cells, cells.stream().map(board::at).toList())));
        }
        return lines;
    }

    static List<Found> standing(Board board, Side side) {
        List<Found> all = new ArrayList<>();
        for (Line line : lines(board, side)) {
            List<Found> fours = new ArrayList<>();
            List<Found> threes = new ArrayList<>();
            for (int gain : line.places(side.mark()).isEmpty() ? List.<Integer>of() : line.places(Mark.EMPTY)) {
                List<Cell> gains = List.of(line.cells.get(gain));
                if (!line.winsWith(gain).isEmpty() && board.wouldWin(side, gains.get(0))) {
                    merge(fours, new Found(Threat.Kind.FOUR, line.cellsAt(line.winsWith(gain)), gains));
                }
                List<Integer> stones = line.opensFourWith(gain);
                if (!stones.isEmpty()
                        && stones.stream()
                                .allMatch(stone -> line.legalWinsThrough(stone).isEmpty())) {
                    merge(threes, new Found(Threat.Kind.THREE, line.cellsAt(stones), gains));
                }
            }
            for (Found four : fours) {
                boolean open = line.survivesEveryReply(
                        four.gains.stream().map(line.cells::indexOf).toList());
                all.add(new Found(open ? Threat.Kind.OPEN_FOUR : Threat.Kind.FOUR, four.stones, four.gains));
            }
            all.addAll(threes);
        }
        return all;
    }

    private static void merge(List<Found> threats, Found piece) {
        List<Found> parts = Stream.concat(Stream.of(piece), threats.stream().filter(piece::overlaps))
                .toList();
        threats.removeAll(parts);
        threats.add(new Found(
                piece.kind,
                inOrder(parts.stream().flatMap(part -> part.stones.stream())),
                inOrder(parts.stream().flatMap(part -> part.gains.stream()))));
    }

    private static List<Cell> inOrder(Stream<Cell> cells) {
        return cells.distinct().sorted(ROW_BY_ROW).toList();
    }

    /** The opponent's fours if it has any, and otherwise its threes. */
    static List<Found> mostUrgent(Board board) {
        List<Found> threats = standing(board, board.sideToMove().opponent());
        boolean four = threats.stream().anyMatch(Found::isFour);
        return threats.stream().filter(threat -> threat.isFour() == four).toList();
    }

    static List<Cell> defences(Board board) {
        Side opponent = board.sideToMove().opponent();
        List<Found> urgent = mostUrgent(board);
        boolean four = urgent.stream().anyMatch(Found::isFour);
        return board.legalMoves().stream()
                .filter(move -> !urgent.isEmpty()
                        && standing(board.play(move), opponent).stream().noneMatch(left -> left.isFour() == four))
                .toList();
    }

    static List<Cell> fours(Board board, Side side) {
        return inOrder(lines(board, side).stream()
                .flatMap(line -> line.places(Mark.EMPTY).stream()
                        .filter(stone -> !line.with(stone, side.mark())
                                .winsThrough(stone)
                                .isEmpty())
                        .filter(stone -> line.play(stone).stream()
                                .flatMap(next -> next.legalWinsThrough(stone).stream())
                                .anyMatch(gain -> !board.wouldWin(side, line.cells.get(gain))))
                        .map(line.cells::get)));
    }

    static List<Cell> threes(Board board, Side side) {
        return inOrder(lines(board, side).stream()
                .flatMap(line -> line.places(Mark.EMPTY).stream()
                        .filter(stone -> line.play(stone)
                                .filter(next -> next.legalWinsThrough(stone).isEmpty()
                                        && next.places(Mark.EMPTY).stream()
                                                .anyMatch(gain ->
                                                        next.opensFourWith(gain).contains(stone)))
                                .isPresent())
                        .map(line.cells::get)));
    }

    /** An unfinished set-up position in which one side may have many more stones, so that it has many threats. */
    static Board scattered(RuleSet rules, int width, int height, Random random) {
        Board board = Samples.start(rules, width, height, random);
        int percentOfX = List.of(10, 50, 50, 90).get(random.nextInt(4));
        for (int stones = random.nextInt(width * height / 2); stones > 0; stones--) {
            Side side = random.nextInt(100) < percentOfX ? Side.X : Side.O;
            Cell cell = new Cell(random.nextInt(width), random.nextInt(height));
            board = board.isOver() ? board : place(board, side, cell).orElse(board);
        }
        return board.toBuilder()
                .sideToMove(random.nextBoolean() ? Side.X : Side.O)
                .build();
    }
}
