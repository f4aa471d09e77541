package io.github.caro4j.benchmarks.trainer;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.engine.internal.search.Values;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Games of the engine against itself from random openings. */
final class SelfPlay {
    private static final int LONGEST_GAME = 120;
    private static final int NOISE = 10;

    /** One move in so many is careless, since a search meets many positions that good play never reaches. */
    private static final int CARELESS_EVERY = 10;

    private static final int CARELESS_NOISE = 200;

    /** How much of a position's target is that of the next, and not its own search's value: the lambda of TD learning. */
    private static final double HINDSIGHT = 0.85;

    private record Turn(Game game, SearchResult found, boolean followed) {}

    private final Evaluations evaluations;
    private final int nodes;
    private final Function<SplittableRandom, Game> starts;

    SelfPlay(Evaluations evaluations, int nodes, Function<SplittableRandom, Game> starts) {
        this.evaluations = evaluations;
        this.nodes = nodes;
        this.starts = starts;
    }

    List<PlayedGame> play(int round, int games) {
        return IntStream.range(0, games)
                .parallel()
                .mapToObj(game -> playGame(new SplittableRandom((long) round << 32 | game)))
                .toList();
    }

    private PlayedGame playGame(SplittableRandom random) {
        Player player = new Player(evaluations, 1 << 18, random.nextLong());
        Game game = balancedOpening(starts.apply(random), player, 300, 150, random);
        Deque<Turn> newestFirst = new ArrayDeque<>();
        while (game.ply() < LONGEST_GAME) {
            SearchResult found = player.search(game, nodes, NOISE);
            boolean careless = random.nextInt(CARELESS_EVERY) == 0;
            Cell move = (careless ? player.searchApart(game, 50, CARELESS_NOISE) : found)
                    .line()
                    .get(0);
            newestFirst.push(new Turn(game, found, move.equals(found.line().get(0))));
            if (Values.isDecided(found.value())) {
                break;
            }
            game = game.play(move);
        }
        Deque<PlayedGame.Lesson> lessons = new ArrayDeque<>();
        double target = 0.5;
        for (Turn turn : newestFirst) {
            double own = Fit.sigmoid((double) turn.found().value() / Evaluator.VALUE_SCALE);
            boolean trustsNext =
                    turn.followed() && !Values.isDecided(turn.found().value());
            target = trustsNext ? (1 - HINDSIGHT) * own + HINDSIGHT * (1 - target) : own;
            lessons.push(new PlayedGame.Lesson(turn.found().line().get(0), target));
        }
        return new PlayedGame(newestFirst.element().game(), List.copyOf(lessons));
    }

    /** A few stones scattered in one part of the board, such that neither side leads by more than one to two margins. */
    static Game balancedOpening(Game empty, Player judge, int nodes, int margin, SplittableRandom random) {
        int size = empty.board().width();
        while (true) {
            Game game = empty;
            int span = 4 + random.nextInt(6);
            int left = random.nextInt(size - span + 1);
            int top = random.nextInt(size - span + 1);
            for (int stones = 3 + random.nextInt(5); game.ply() < stones; ) {
                Cell cell = new Cell(left + random.nextInt(span), top + random.nextInt(span));
                game = game.refusal(cell).isEmpty() ? game.play(cell) : game;
            }
            if (Math.abs(judge.search(game, nodes, NOISE).value()) < margin + random.nextInt(margin)) {
                return game;
            }
        }
    }

    /**
     * The moves among which the search would choose by their ordering scores, the chosen one first; none if a four
     * decides.
     */
    static int[] options(PatternBoard board, MoveOrdering ordering, Cell chosen) {
        Tactics tactics = new Tactics(board);
        boolean forced = tactics.winningCell(0) >= 0
                || tactics.winningCell(1) >= 0
                || tactics.unstoppableFour(board.side()) >= 0;
        if (!forced && !tactics.listAnswersToThree()) {
            new MovePicker(tactics, ordering).listCandidates();
        }
        int first = board.indexOf(chosen);
        IntStream others = IntStream.range(0, tactics.moves.size())
                .map(tactics.moves::cell)
                .filter(cell -> cell != first);
        return tactics.moves.contains(0, tactics.moves.size(), first)
                ? IntStream.concat(IntStream.of(first), others).toArray()
                : new int[0];
    }
}
