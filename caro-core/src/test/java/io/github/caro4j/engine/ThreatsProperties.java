package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.End;
import io.github.caro4j.Mark;
import io.github.caro4j.PlacedRun;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Run;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import io.github.caro4j.Symmetry;
import io.github.caro4j.engine.PlainThreats.Found;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class ThreatsProperties {
    /** A preset, a common house rule, or a win rule whose answers are random. */
    private static Board anyPosition(Random random) {
        int kind = random.nextInt(4);
        if (kind == 0) {
            return Positions.sharp(random);
        }
        RuleSet rules = kind == 1 ? randomRules(random) : Samples.pick(random, Positions.RULES);
        return PlainThreats.scattered(rules, 5 + random.nextInt(8), 3 + random.nextInt(8), random);
    }

    private static RuleSet randomRules(Random random) {
        int shortest = 1 + random.nextInt(6);
        // For each side and length, a run wins if its ends are worth at least this much.
        int[] needed = random.ints(2 * 129, 0, 6).toArray();
        int worthOfEdge = random.nextInt(4);
        RuleSet rules = RuleSet.of(
                "random",
                run -> run.length() >= shortest
                        && 2 * run.ends(End.OPEN) + worthOfEdge * run.ends(End.EDGE)
                                >= needed[2 * run.length() + (run.side() == Side.X ? 0 : 1)]);
        return switch (random.nextInt(6)) {
            case 0 -> rules.with(Restriction.renjuFouls());
            case 1 -> rules.with(Restriction.noDoubleThree());
            case 2 ->
                rules.with(Restriction.of("parity", (board, side, x, y) -> (x + 2 * y + board.stoneCount()) % 7 == 0));
            default -> rules;
        };
    }

    @Property(tries = 400, seed = "1")
    void threatsAgreeWithThePlainTwin(@ForAll Random random) {
        Board board = anyPosition(random);
        Threats threats = Threats.of(random.nextBoolean() ? board : board.toMutable());
        Supplier<String> where = () -> board.rules() + "\n" + board;
        for (Side side : Side.values()) {
            assertThat(threats.winningCells(side)).as(where).isEqualTo(Positions.winningCells(board, side));
            assertThat(threats.fours(side)).as(where).isEqualTo(PlainThreats.fours(board, side));
            assertThat(threats.threes(side)).as(where).isEqualTo(PlainThreats.threes(board, side));
            assertThat(Found.all(threats.standing(side)))
                    .as(where)
                    .containsExactlyInAnyOrderElementsOf(PlainThreats.standing(board, side))
                    .isSortedAccordingTo(Comparator.comparing(Found::kind).reversed());
            assertThat(threats.standing(side)).allMatch(threat -> threat.side() == side);
        }
        List<Cell> defences = PlainThreats.defences(board);
        boolean facesFour = PlainThreats.mostUrgent(board).stream().anyMatch(Found::isFour);
        assertThat(threats.defences()).as(where).isEqualTo(defences);
        assertThat(threats.blocks()).as(where).isEqualTo(facesFour ? defences : List.of());
        Coverage.atLeast(30, "cells that make a three", !threats.threes(Side.X).isEmpty());
        Coverage.atLeast(20, "defences against a four", facesFour && !defences.isEmpty());
        Coverage.atLeast(10, "defences against a three", !facesFour && !defences.isEmpty());
    }

    @Property(tries = 450, seed = "4")
    void explanationsAgreeWithThePlainTwin(@ForAll Random random) {
        Board board = anyPosition(random);
        Side side = board.sideToMove();
        List<Found> before = PlainThreats.standing(board, side.opponent());
        boolean facesFour = PlainThreats.mostUrgent(board).stream().anyMatch(Found::isFour);
        List<Cell> defences = PlainThreats.defences(board);
        Set<Motive> motives = EnumSet.noneOf(Motive.class);
        boolean ignores = false;
        for (Cell cell : board.legalMoves()) {
            Explanation move = Explanation.of(random.nextBoolean() ? board : board.toMutable(), cell);
            Supplier<String> where = () -> cell + " under " + board.rules() + "\n" + board;
            Board next = board.play(cell);
            List<Found> after = PlainThreats.standing(next, side.opponent());
            List<Found> made = PlainThreats.standing(next, side).stream()
                    .filter(threat -> threat.stones().contains(cell))
                    .toList();
            List<Found> stopped = before.stream()
                    .filter(threat -> next.winner().isEmpty()
                            && after.stream()
                                    .noneMatch(left -> threat.overlaps(left) && (left.isFour() || !threat.isFour())))
                    .toList();
            boolean excused = defences.isEmpty()
                    || defences.contains(cell)
                    || (!facesFour && made.stream().anyMatch(Found::isFour));
            assertThat(Found.all(move.made())).as(where).containsExactlyInAnyOrderElementsOf(made);
            assertThat(Found.all(move.stopped())).as(where).containsExactlyInAnyOrderElementsOf(stopped);
            assertThat(Found.all(move.ignored()))
                    .as(where)
                    .containsExactlyInAnyOrderElementsOf(after.stream()
                            .filter(threat -> !excused && threat.isFour() == facesFour)
                            .toList());
            List<Cell> run =
                    next.winner().isPresent() ? next.outcome().orElseThrow().line() : deadRun(next, side, cell);
            assertThat(move.run()).as(where).isEqualTo(run);
            assertThat(move.motive()).as(where).isEqualTo(motive(next, run, made, stopped));
            motives.add(move.motive());
            ignores |= !move.ignored().isEmpty();
        }
        for (Motive motive : EnumSet.complementOf(EnumSet.of(Motive.FORBIDDEN))) {
            Coverage.atLeast(3, motive.name(), motives.contains(motive));
        }
        Coverage.atLeast(20, "an ignored threat", ignores);
    }

    private static List<Cell> deadRun(Board board, Side side, Cell stone) {
        IntPredicate canWin = length -> Stream.of(End.values())
                .anyMatch(one -> Stream.of(End.values())
                        .anyMatch(other -> board.rules().winRule().wins(Run.of(side, length, one, other))));
        return board.runsThrough(stone).stream()
                .map(PlacedRun::cells)
                .filter(run ->
                        run.size() >= 5 && IntStream.rangeClosed(1, run.size()).anyMatch(canWin))
                .findFirst()
                .orElse(List.of());
    }

    private static Motive motive(Board next, List<Cell> run, List<Found> made, List<Found> stopped) {
        long fours = made.stream().filter(Found::isFour).count();
        long threes = made.size() - fours;
        return Stream.of(Motive.values())
                .filter(motive -> switch (motive) {
                    case FORBIDDEN -> false;
                    case WIN -> next.winner().isPresent();
                    case DEAD_FIVE -> !run.isEmpty();
                    case OPEN_FOUR -> made.stream().anyMatch(threat -> threat.kind() == Threat.Kind.OPEN_FOUR);
                    case DOUBLE_FOUR -> fours > 1;
                    case FOUR_THREE -> fours > 0 && threes > 0;
                    case BLOCKS_FOUR -> stopped.stream().anyMatch(Found::isFour);
                    case FOUR -> fours > 0;
                    case DOUBLE_THREE -> threes > 1;
                    case BLOCKS_THREE -> !stopped.isEmpty();
                    case THREE -> threes > 0;
                    case QUIET -> true;
                })
                .findFirst()
                .orElseThrow();
    }

    @Property(tries = 1500, seed = "3")
    void evaluationSeesExactlyTheWinsInOneAndTheLossesInTwo(@ForAll Random random) {
        Board board = Positions.sharp(random);
        boolean wins = !Positions.winningCells(board, board.sideToMove()).isEmpty();
        Side other = board.sideToMove().opponent();
        boolean loses = !wins
                && board.legalMoves().stream()
                        .noneMatch(cell ->
                                Positions.winningCells(board.play(cell), other).isEmpty());
        Coverage.atLeast(10, "a loss", loses);
        assertThat(Evaluation.of(board))
                .isBetween(wins ? 20_000 : loses ? -20_000 : -10_000, wins ? 20_000 : loses ? -20_000 : 10_000);
    }

    @Property(tries = 200, seed = "2")
    void evaluationIsSymmetric(@ForAll Random random) {
        RuleSet rules = Samples.pick(random, Samples.playableRules());
        Board board = Positions.sharp(rules, 5 + random.nextInt(12), 5 + random.nextInt(6), random);
        int value = Evaluation.of(board.toMutable());
        for (Symmetry symmetry : Symmetry.values()) {
            assertThat(Evaluation.of(board.transform(symmetry))).isEqualTo(value);
        }
        if (Coverage.atLeast(
                100, "even rules", !List.of(RuleSet.RENJU, Samples.HANDICAP).contains(rules))) {
            Board.Builder swapped =
                    board.toBuilder().sideToMove(board.sideToMove().opponent());
            Positions.cells(board)
                    .forEach(cell -> swapped.put(
                            cell, Map.of(Mark.X, Mark.O, Mark.O, Mark.X).getOrDefault(board.at(cell), board.at(cell))));
            assertThat(Evaluation.of(swapped.build())).isEqualTo(value);
        }
    }
}
