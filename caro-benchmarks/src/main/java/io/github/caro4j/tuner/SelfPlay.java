package io.github.caro4j.tuner;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.Features;
import io.github.caro4j.engine.internal.Finding;
import io.github.caro4j.engine.internal.Model;
import io.github.caro4j.engine.internal.PatternBoard;
import io.github.caro4j.engine.internal.RootSearch;
import io.github.caro4j.engine.internal.TranspositionTable;
import io.github.caro4j.engine.internal.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Games of the engine against itself from random openings, mostly freestyle and the rest Caro. */
final class SelfPlay {
    private static final int SIZE = 15;
    private static final int LONGEST_GAME = 120;
    private static final int NOISE = 10;

    private final Model model;
    private final int nodes;

    SelfPlay(Model model, int nodes) {
        this.model = model;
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
        List<Sample> samples = new ArrayList<>();
        List<Side> movers = new ArrayList<>();
        Optional<Side> winner = Optional.empty();
        while (winner.isEmpty() && game.ply() < LONGEST_GAME && game.outcome().isEmpty()) {
            Side mover = game.board().sideToMove();
            Finding found = search(game, table, salt, nodes);
            PatternBoard state = stateOf(game);
            if (Values.isDecided(found.value())) {
                winner = Optional.of(found.value() > 0 ? mover : mover.opponent());
            }
            int[] options = Features.options(state);
            int chosen = state.indexOf(found.line().get(0));
            if ((winner.isEmpty() || found.value() > 0)
                    && Arrays.stream(options).anyMatch(cell -> cell == chosen)) {
                List<int[]> moves = IntStream.concat(
                                IntStream.of(chosen), Arrays.stream(options).filter(cell -> cell != chosen))
                        .mapToObj(cell -> Features.ofMove(state, cell))
                        .toList();
                samples.add(new Sample(Features.ofPosition(state), moves, found.value()));
                movers.add(mover);
            }
            game = game.play(found.line().get(0));
        }
        for (int i = 0; i < samples.size() && winner.isPresent(); i++) {
            samples.get(i).result = movers.get(i) == winner.get() ? 1 : 0;
        }
        return samples;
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
            if (Math.abs(search(game, table, salt, 300).value()) < 150 + random.nextInt(150)) {
                return game;
            }
        }
    }

    private Finding search(Game game, TranspositionTable table, long salt, int mostNodes) {
        return new RootSearch(stateOf(game), table, new Budget(Long.MAX_VALUE, mostNodes), salt, NOISE)
                .run(Integer.MAX_VALUE, true, progress -> {});
    }

    /** The last two moves are played on the state, since a move's promise depends on them. */
    private PatternBoard stateOf(Game game) {
        PatternBoard state = new PatternBoard(game.goTo(game.ply() - 2).board(), model);
        game.history()
                .moves()
                .subList(game.ply() - 2, game.ply())
                .forEach(move -> state.play(state.indexOf(move.cell())));
        state.forgetMoves();
        return state;
    }
}
