package io.github.caro4j.benchmarks.trainer;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Features;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearOrdering;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.search.RootSearch;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.engine.internal.search.TranspositionTable;
import io.github.caro4j.engine.internal.search.Values;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Games of the engine against itself from random openings, mostly freestyle and the rest Caro. */
final class SelfPlay {
    private static final int SIZE = 15;
    private static final int LONGEST_GAME = 120;
    private static final int NOISE = 10;

    /** One move in so many is careless, since a search meets many positions that good play never reaches. */
    private static final int CARELESS_EVERY = 10;

    private static final int CARELESS_NOISE = 200;

    /** How much of a position's target is that of the next, and not its own search's value: the lambda of TD learning. */
    private static final double HINDSIGHT = 0.85;

    private record Turn(Game game, SearchResult found, boolean followed) {}

    private final LinearWeights weights;
    private final int nodes;

    SelfPlay(LinearWeights weights, int nodes) {
        this.weights = weights;
        this.nodes = nodes;
    }

    List<Sample> play(int round, int games) {
        return IntStream.range(0, games)
                .parallel()
                .mapToObj(game -> playGame(new SplittableRandom((long) round << 32 | game)))
                .flatMap(List::stream)
                .toList();
    }

    private List<Sample> playGame(SplittableRandom random) {
        TranspositionTable table = new TranspositionTable(1 << 18);
        long salt = random.nextLong();
        Game game = balancedOpening(random, table, salt);
        Deque<Turn> newestFirst = new ArrayDeque<>();
        while (game.ply() < LONGEST_GAME) {
            SearchResult found = search(game, table, salt, nodes, NOISE);
            boolean careless = random.nextInt(CARELESS_EVERY) == 0;
            Cell move = (careless ? search(game, table, ~salt, 50, CARELESS_NOISE) : found)
                    .line()
                    .get(0);
            newestFirst.push(new Turn(game, found, move.equals(found.line().get(0))));
            if (Values.isDecided(found.value())) {
                break;
            }
            game = game.play(move);
        }
        List<Sample> samples = new ArrayList<>();
        double target = 0.5;
        for (Turn turn : newestFirst) {
            double own = Fit.sigmoid((double) turn.found().value() / Evaluator.VALUE_SCALE);
            boolean trustsNext =
                    turn.followed() && !Values.isDecided(turn.found().value());
            target = trustsNext ? (1 - HINDSIGHT) * own + HINDSIGHT * (1 - target) : own;
            sample(turn, target).ifPresent(samples::add);
        }
        return samples;
    }

    /** Nothing is to be learnt where a four decides the move. */
    private Optional<Sample> sample(Turn turn, double target) {
        PatternBoard state = stateOf(turn.game());
        int[] options = options(state);
        int chosen = state.indexOf(turn.found().line().get(0));
        if (Arrays.stream(options).noneMatch(cell -> cell == chosen)) {
            return Optional.empty();
        }
        List<int[]> moves = IntStream.concat(
                        IntStream.of(chosen), Arrays.stream(options).filter(cell -> cell != chosen))
                .mapToObj(cell -> Features.ofMove(state, cell))
                .toList();
        return Optional.of(new Sample(Features.ofPosition(state), moves, target));
    }

    /** A few stones scattered in one part of the board, such that neither side is far ahead. */
    private Game balancedOpening(SplittableRandom random, TranspositionTable table, long salt) {
        RuleSet rules = random.nextInt(5) == 0 ? RuleSet.CARO : RuleSet.FREESTYLE;
        while (true) {
            Game game = Game.start(rules, SIZE);
            int span = 4 + random.nextInt(6);
            int left = random.nextInt(SIZE - span + 1);
            int top = random.nextInt(SIZE - span + 1);
            for (int stones = 3 + random.nextInt(5); game.ply() < stones; ) {
                Cell cell = new Cell(left + random.nextInt(span), top + random.nextInt(span));
                game = game.refusal(cell).isEmpty() ? game.play(cell) : game;
            }
            if (Math.abs(search(game, table, salt, 300, NOISE).value()) < 150 + random.nextInt(150)) {
                return game;
            }
        }
    }

    private SearchResult search(Game game, TranspositionTable table, long salt, int mostNodes, int noise) {
        PatternBoard state = stateOf(game);
        return new RootSearch(
                        state,
                        new LinearEvaluator(state, weights),
                        table,
                        new Budget(Long.MAX_VALUE, mostNodes),
                        salt,
                        noise)
                .run(Integer.MAX_VALUE, true, progress -> {});
    }

    /** The last two moves are played on the state, since a move's ordering score depends on them. */
    private PatternBoard stateOf(Game game) {
        PatternBoard state = new PatternBoard(game.goTo(game.ply() - 2).board());
        game.history()
                .moves()
                .subList(game.ply() - 2, game.ply())
                .forEach(move -> state.play(state.indexOf(move.cell())));
        state.forgetMoves();
        return state;
    }

    /** The moves among which the search would choose by ordering score; none if a four decides the matter. */
    private int[] options(PatternBoard board) {
        Tactics tactics = new Tactics(board);
        boolean forced = tactics.winningCell(0) >= 0
                || tactics.winningCell(1) >= 0
                || tactics.unstoppableFour(board.side()) >= 0;
        if (!forced && !tactics.listAnswersToThree()) {
            new MovePicker(tactics, new LinearOrdering(board, weights)).listCandidates();
        }
        return IntStream.range(0, tactics.moves.size()).map(tactics.moves::cell).toArray();
    }
}
