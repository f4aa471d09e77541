package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class BoardProperties {
    private static final List<Integer> SIDES = List.of(3, 5, 7, 15, 16, 17, 31, 32, 33, 63, 64, 65, 70, 127, 128);

    /** Moves crowd into a patch, often at an edge or a word boundary, so that runs arise on big boards too. */
    private static List<Cell> patch(Board board, Random random) {
        int left = Samples.pick(random, List.of(0, 11, 27, 57, 61, board.width() - 8, random.nextInt(board.width())));
        int top = Samples.pick(random, List.of(0, board.height() - 8, random.nextInt(board.height())));
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < 81; i++) {
            cells.add(new Cell(Math.floorMod(left + i % 9, board.width()), Math.floorMod(top + i / 9, board.height())));
        }
        Collections.shuffle(cells, random);
        return cells;
    }

    private static Board anyStart(Random random) {
        return Samples.start(
                Samples.pick(random, Samples.allRules()),
                Samples.pick(random, SIDES),
                Samples.pick(random, SIDES),
                random);
    }

    @Property(tries = 1500, seed = "1")
    void bothBoardsAgreeWithThePlainReferee(@ForAll Random random) {
        Board board = anyStart(random);
        MutableBoard mutable = board.toMutable();
        PlainReferee referee = new PlainReferee(board);
        for (Cell cell : patch(board, random)) {
            for (Position position : List.of(board, mutable)) {
                for (Side side : Side.values()) {
                    Optional<Refusal> refusal = referee.refusal(side, cell);
                    assertThat(position.refusal(side, cell)).isEqualTo(refusal);
                    assertThat(position.wouldWin(side, cell))
                            .isEqualTo(refusal.isEmpty()
                                    && !referee.winningRuns(side, cell).isEmpty());
                }
            }
            if (random.nextInt(30) == 0) {
                mutable = board.toMutable();
            }
            Side side = board.sideToMove();
            if (referee.refusal(side, cell).isEmpty()) {
                List<List<Cell>> runs = referee.winningRuns(side, cell);
                referee.put(cell, side.mark());
                board = board.play(cell);
                mutable.play(cell.x(), cell.y());
                assertThat(board.winner()).isEqualTo(runs.isEmpty() ? Optional.empty() : Optional.of(side));
                assertThat(mutable.outcome()).isEqualTo(board.outcome());
                assertThat(mutable.isOver()).isEqualTo(board.outcome().isPresent());
                if (Coverage.atLeast(300, "a win", !runs.isEmpty())) {
                    assertThat(runs).contains(board.outcome().orElseThrow().line());
                }
            }
            if (board.isOver()) {
                break;
            }
        }
        Board rebuilt = board.toBuilder().build();
        assertThat(List.of(rebuilt, mutable.toBoard())).containsOnly(board);
        assertThat(List.of(rebuilt.hash(), mutable.hash())).containsOnly(board.hash());
        assertThat(rebuilt.outcome()).isEqualTo(board.outcome());
    }

    @Property(tries = 250, seed = "2")
    void renjuFoulsAgreeWithThePlainRefereeInCrowds(@ForAll Random random) {
        // The crowds lie against the ends of the boards' words and folds, and across those of their tiles.
        int left = Samples.pick(random, List.of(0, 5, 21, 26, 58));
        MutableBoard board = Samples.start(RuleSet.RENJU, left + 11, 11, random).toMutable();
        for (int i = 0; i < 50; i++) {
            Cell cell = new Cell(left + random.nextInt(11), random.nextInt(11));
            if (board.sideToMove() == Side.O && random.nextInt(5) > 0) {
                board.pass();
            }
            if (board.isLegal(cell) && !board.wouldWin(board.sideToMove(), cell)) {
                board.play(cell.x(), cell.y());
            }
        }
        PlainReferee referee = new PlainReferee(board);
        Board frozen = board.toBoard();
        assertThat(board.legalMoves())
                .isEqualTo(
                        board.cells(Mark.EMPTY).stream().filter(board::isLegal).toList());
        for (Cell cell : Board.empty(RuleSet.RENJU, left + 11, 11).legalMoves()) {
            referee.refusal(Side.X, cell)
                    .ifPresent(refusal -> Coverage.atLeast(300, "a double three", refusal == Refusal.DOUBLE_THREE));
            assertThat(List.of(board.refusal(Side.X, cell), frozen.refusal(Side.X, cell)))
                    .as(() -> cell + "\n" + board)
                    .containsOnly(referee.refusal(Side.X, cell));
        }
    }

    /** A set-up position can hold what no game leads to, such as an overline that X could make longer. */
    @Property(tries = 300, seed = "10")
    void renjuFoulsAgreeWithThePlainRefereeBesideASetUpOverline(@ForAll Random random) {
        int size = Samples.pick(random, List.of(15, 20, 40));
        Cell step = Samples.pick(random, List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1), new Cell(-1, 1)));
        IntFunction<Cell> along = steps -> new Cell(7 + steps * step.x(), 7 + steps * step.y());
        Board.Builder builder = Board.builder(RuleSet.RENJU, size, size);
        for (int steps = -6; steps <= 6; steps++) {
            builder.put(
                    along.apply(steps),
                    steps >= -3 && steps <= 2 ? Mark.X : Samples.pick(random, List.of(Mark.values())));
        }
        Board board = builder.build();
        PlainReferee referee = new PlainReferee(board);
        for (int steps = -7; steps <= 7; steps++) {
            Cell cell = along.apply(steps);
            Optional<Refusal> refusal = referee.refusal(Side.X, cell);
            Coverage.atLeast(100, "an overline", refusal.equals(Optional.of(Refusal.OVERLINE)));
            assertThat(List.of(board.refusal(cell), board.toMutable().refusal(cell)))
                    .containsOnly(refusal);
            assertThat(board.legalMoves().contains(cell)).isEqualTo(refusal.isEmpty());
        }
    }

    @Property(tries = 300, seed = "7")
    void theBanOnDoubleThreesAgreesWithThePlainRefereeInCrowds(@ForAll Random random) {
        RuleSet rules = Samples.pick(
                        random, List.of(RuleSet.STANDARD, RuleSet.STANDARD, RuleSet.FREESTYLE, RuleSet.CARO))
                .with(Restriction.noDoubleThree());
        MutableBoard board = Samples.start(rules, 11, 11, random).toMutable();
        Side crowding = Samples.pick(random, List.of(Side.values()));
        for (int i = 0; i < 55; i++) {
            Cell cell = new Cell(random.nextInt(11), random.nextInt(11));
            if (board.sideToMove() != crowding && random.nextInt(5) > 0) {
                board.pass();
            }
            if (board.isLegal(cell) && !board.wouldWin(board.sideToMove(), cell)) {
                board.play(cell.x(), cell.y());
            }
        }
        PlainReferee referee = new PlainReferee(board);
        for (Cell cell : board.cells(Mark.EMPTY)) {
            Optional<Refusal> refusal = referee.refusal(crowding, cell);
            Coverage.atLeast(300, "a double three", refusal.isPresent());
            for (Position position : List.of(board, board.toBoard())) {
                assertThat(position.refusal(crowding, cell))
                        .as(() -> cell + "\n" + board)
                        .isEqualTo(refusal);
                assertThat(position.forbiddenBy(crowding, cell))
                        .isEqualTo(refusal.map(any -> Restriction.noDoubleThree()));
            }
        }
    }

    @Property(tries = 200, seed = "8")
    void cellsAndRunsAgreeWithAScan(@ForAll Random random) {
        Board start = Samples.start(Samples.pick(random, Samples.allRules()), 5 + random.nextInt(15), 5, random);
        Board board = Samples.play(Game.from(start), 70, random).board();
        PlainReferee referee = new PlainReferee(board);
        List<Cell> all =
                Board.empty(RuleSet.CARO, board.width(), board.height()).legalMoves();
        for (Position position : List.of(board, board.toMutable())) {
            for (Mark mark : Mark.values()) {
                assertThat(position.cells(mark))
                        .isEqualTo(all.stream()
                                .filter(cell -> board.at(cell) == mark)
                                .toList());
            }
            for (Cell cell : all) {
                assertThat(position.runsThrough(cell))
                        .isEqualTo(Stream.of(Side.values())
                                .filter(side -> side.mark() == board.at(cell))
                                .flatMap(side -> referee.runs(side, cell).stream())
                                .toList());
            }
            assertThat(position.runsThrough(new Cell(-1, 0))).isEmpty();
        }
    }

    /** The lists skip most cells by a filter for fouls and by their bounds. The plain twin asks about every cell. */
    @Property(tries = 300, seed = "11")
    void theListsOfCellsAgreeWithAskingAboutEachCell(@ForAll Random random) {
        RuleSet rules = Samples.pick(
                random,
                List.of(
                        RuleSet.CARO,
                        RuleSet.RENJU,
                        RuleSet.RENJU.with(Restriction.longPro()),
                        RuleSet.OMOK,
                        RuleSet.RENJU.with(Restriction.of("stripes", (position, side, x, y) -> (x + y) % 5 == 0))));
        MutableBoard board = Samples.start(rules, Samples.pick(random, SIDES), Samples.pick(random, SIDES), random)
                .toMutable();
        int area = board.width() * board.height();
        List<Cell> patch = patch(board.toBoard(), random);
        for (int i = random.nextInt(3); i > 0 && !board.isOver(); i--) {
            board.play(board.randomMove(random));
        }
        for (Cell cell : patch.subList(0, random.nextInt(45))) {
            if (board.isLegal(cell) && !board.wouldWin(board.sideToMove(), cell)) {
                board.play(cell.y() * board.width() + cell.x());
            }
            if (board.sideToMove() == Side.O && !board.isOver() && random.nextInt(4) > 0) {
                board.pass();
            }
        }
        int[] into = new int[area];
        IntFunction<Cell> cellOf = index -> new Cell(index % board.width(), index / board.width());
        int[] legal = IntStream.range(0, area)
                .filter(index -> board.isLegal(cellOf.apply(index)))
                .toArray();
        Coverage.atLeast(
                30,
                "a foul",
                patch.stream().anyMatch(cell -> board.refusal(cell).equals(Optional.of(Refusal.DOUBLE_THREE))));
        assertThat(Arrays.copyOf(into, board.legalMoves(into))).isEqualTo(legal);
        assertThat(List.of(board.legalMoves(), board.toBoard().legalMoves()))
                .containsOnly(Arrays.stream(legal).mapToObj(cellOf).toList());
        for (Mark mark : Mark.values()) {
            int[] cells = IntStream.range(0, area)
                    .filter(index -> board.at(cellOf.apply(index)) == mark)
                    .toArray();
            assertThat(Arrays.copyOf(into, board.cells(mark, into))).isEqualTo(cells);
            assertThat(board.toBoard().cells(mark))
                    .isEqualTo(Arrays.stream(cells).mapToObj(cellOf).toList());
        }
    }

    @Property(tries = 200, seed = "3")
    void undoRestoresEverything(@ForAll Random random) {
        MutableBoard board = anyStart(random).toMutable();
        Deque<Board> before = new ArrayDeque<>();
        for (Cell cell : patch(board.toBoard(), random)) {
            if (board.isLegal(cell)) {
                before.push(board.toBoard());
                if (random.nextInt(8) == 0) {
                    board.pass();
                } else {
                    board.play(cell.x(), cell.y());
                }
            }
            while (Coverage.atLeast(1000, "an undo", !before.isEmpty() && random.nextInt(4) == 0)) {
                board.undo();
                Board expected = before.pop();
                assertThat(board.toBoard()).isEqualTo(expected);
                assertThat(board.hash()).isEqualTo(expected.toBuilder().build().hash());
                assertThat(board.stoneCount()).isEqualTo(expected.stoneCount());
                assertThat(board.isOver()).isFalse();
            }
        }
    }

    /** Stones 16 columns apart share places in the run filter, and the hash lags while nothing reads it. */
    @Property(tries = 200, seed = "6")
    void aLongWalkWithFewQuestionsKeepsUpWithBoard(@ForAll Random random) {
        Deque<Board> boards =
                new ArrayDeque<>(List.of(Samples.start(Samples.pick(random, Samples.allRules()), 40, 6, random)));
        MutableBoard mutable = boards.element().toMutable();
        for (int step = 0; step < 1000; step++) {
            Board board = boards.element();
            int x = random.nextInt(7) + 16 * random.nextInt(3);
            int y = random.nextInt(6);
            assertThat(mutable.isLegal(x, y)).isEqualTo(board.isLegal(x, y));
            if (board.isLegal(x, y)) {
                mutable.play(x, y);
                boards.push(board.play(x, y));
            } else if (boards.size() > 1 && random.nextBoolean()) {
                mutable.undo();
                boards.pop();
            }
            assertThat(mutable.winner()).isEqualTo(boards.element().winner());
            if (random.nextInt(20) == 0) {
                assertThat(mutable.legalMoves()).isEqualTo(boards.element().legalMoves());
            } else if (random.nextInt(40) == 0) {
                assertThat(mutable.hash()).isEqualTo(boards.element().hash());
            }
        }
    }

    /** Stones that are 16 rows or columns apart hide each other in the filters of both boards. */
    @Property(tries = 60, seed = "8")
    void crowdsThatFoldOntoEachOtherAgreeWithThePlainReferee(@ForAll Random random) {
        RuleSet rules = Samples.pick(random, List.of(RuleSet.RENJU, RuleSet.OMOK, RuleSet.CARO, Samples.OPEN_FOUR));
        Game game = Game.start(rules, 42);
        MutableBoard mutable = game.board().toMutable();
        List<Cell> crowds = new ArrayList<>();
        for (int i = 0; i < 4 * 49; i++) {
            crowds.add(new Cell(13 + i % 7 + 16 * (i / 49 % 2), 13 + i / 7 % 7 + 16 * (i / 98)));
        }
        for (int step = 0; step < 200; step++) {
            Cell cell = Samples.pick(random, crowds);
            if (game.board().isLegal(cell) && !game.board().wouldWin(mutable.sideToMove(), cell)) {
                game = game.play(cell);
                mutable.play(cell.x(), cell.y());
            } else if (random.nextInt(4) == 0) {
                game = game.undo();
                mutable.undo();
            }
        }
        assertThat(List.of(game.board(), mutable.toBoard()))
                .containsOnly(game.board().toBuilder().build());
        PlainReferee referee = new PlainReferee(mutable);
        for (Cell cell : crowds) {
            for (Side side : Side.values()) {
                Optional<Refusal> refusal = referee.refusal(side, cell);
                boolean wins =
                        refusal.isEmpty() && !referee.winningRuns(side, cell).isEmpty();
                Coverage.atLeast(50, "a win", wins);
                Coverage.atLeast(20, "a double three", refusal.equals(Optional.of(Refusal.DOUBLE_THREE)));
                for (Position position : List.of(game.board(), mutable)) {
                    assertThat(position.refusal(side, cell)).isEqualTo(refusal);
                    assertThat(position.wouldWin(side, cell)).isEqualTo(wins);
                }
            }
        }
    }

    @Property(tries = 300, seed = "9")
    void theCanonicalImageIsTheFirstOfTheLeastByWidthAndMarks(@ForAll Random random) {
        Board start =
                Samples.start(RuleSet.CARO, 3 + random.nextInt(3), Samples.pick(random, List.of(3, 4, 5, 40)), random);
        Board board = Samples.play(Game.from(start), random.nextInt(5), random).board();
        Comparator<Board> order =
                Comparator.comparingInt(Board::width).thenComparing(BoardProperties::marks, Arrays::compare);
        assertThat(board.canonicalSymmetry())
                .isEqualTo(Collections.min(List.of(Symmetry.values()), Comparator.comparing(board::transform, order)));
    }

    private static Mark[] marks(Board board) {
        Mark[] marks = new Mark[board.width() * board.height()];
        Arrays.setAll(marks, cell -> board.at(cell % board.width(), cell / board.width()));
        return marks;
    }

    @Property(tries = 150, seed = "4")
    void candidatesAreTheLegalCellsNearAStone(@ForAll Random random) {
        Board start = anyStart(random);
        Restriction stripes = Restriction.of("stripes", (position, side, x, y) -> (x + y) % 5 == 0);
        MutableBoard board =
                (random.nextBoolean() ? start : Board.parse(RuleSet.CARO.with(stripes), start.toString())).toMutable();
        List<Cell> stones = new ArrayList<>();
        for (Cell cell : patch(board.toBoard(), random).subList(0, random.nextInt(40))) {
            if (board.isLegal(cell)) {
                board.play(cell.x(), cell.y());
                stones.add(cell);
            }
        }
        int radius = Samples.pick(random, List.of(0, 1, 2, 3, 70, Integer.MAX_VALUE));
        List<Cell> near = board.legalMoves().stream()
                .filter(cell -> stones.stream()
                        .anyMatch(s -> Math.max(Math.abs(s.x() - cell.x()), Math.abs(s.y() - cell.y())) <= radius))
                .toList();
        int[] into = new int[board.width() * board.height()];
        board.candidates(9, into);
        int count = board.candidates(radius, into);
        assertThat(Arrays.copyOf(into, count))
                .isEqualTo((near.isEmpty() ? board.legalMoves() : near)
                        .stream()
                                .mapToInt(cell -> cell.y() * board.width() + cell.x())
                                .toArray());
    }

    @Property(tries = 150, seed = "5")
    void symmetriesKeepTheVerdict(@ForAll Random random) {
        Board start = Samples.start(
                Samples.pick(random, Samples.allRules()), 3 + random.nextInt(17), 3 + random.nextInt(8), random);
        Game game = Samples.play(Game.from(start), random.nextInt(120), random);
        Board board = game.board();
        for (Symmetry symmetry : Symmetry.values()) {
            Board image = start.transform(symmetry);
            for (Move move : game.history().moves()) {
                image = image.play(symmetry.apply(move.cell(), start.width(), start.height()));
            }
            assertThat(image).isEqualTo(board.transform(symmetry));
            assertThat(ReferenceData.verdict(image.outcome())).isEqualTo(ReferenceData.verdict(board.outcome()));
            assertThat(image.transform(symmetry.inverse())).isEqualTo(board);
            assertThat(image.transform(image.canonicalSymmetry()))
                    .isEqualTo(board.transform(board.canonicalSymmetry()));
        }
    }
}
