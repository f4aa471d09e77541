package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.study.Attempt;
import io.github.caro4j.study.Grade;
import io.github.caro4j.study.Judgement;
import io.github.caro4j.study.Puzzle;
import io.github.caro4j.study.Review;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A position to solve, on a board of its own: a puzzle, or a mistake to try again. The document is untouched. */
public final class Quiz {
    private static final Limits FINDING = Limits.ofNodes(50_000);
    private static final Limits PROVING = Limits.ofNodes(20_000_000);

    /** What the player is told. */
    public enum State {
        SEARCHING,
        WIN_BY_FOURS,
        FIND_BETTER,
        RIGHT,
        SLOWER,
        WRONG,
        NO_BETTER,
        SOLVED,
        GOOD,
        REVEALED,
        NO_MORE
    }

    private final GameModel model;
    private final Background background;

    private @Nullable Game game;
    private State state = State.SEARCHING;

    /** What remains to be solved; null while a mistake that is no puzzle is tried again. */
    private @Nullable Puzzle puzzle;

    private List<Cell> answer = List.of();
    private int difficulty;

    /** The background thread alone calls it. */
    private Supplier<Optional<Puzzle>> coming = Optional::empty;

    private int number;

    Quiz(GameModel model, EventThread events) {
        this.model = model;
        background = new Background(model, events);
    }

    /** Empty unless it is open. */
    public Optional<Game> game() {
        return Optional.ofNullable(game);
    }

    public State state() {
        return state;
    }

    /** The puzzle's, from 1; 0 for a mistake. */
    public int number() {
        return number;
    }

    public int difficulty() {
        return difficulty;
    }

    public boolean isBusy() {
        return background.isBusy();
    }

    public boolean awaitsAMove() {
        return state.compareTo(State.WIN_BY_FOURS) >= 0 && state.compareTo(State.NO_BETTER) <= 0;
    }

    /** What to show of the solution. */
    public List<Cell> revealed() {
        return state == State.REVEALED ? answer : List.of();
    }

    /** The position before the move that is shown. */
    public void tryAgain(Judgement mistake) {
        Game before = model.game().goTo(mistake.ply() - 1).withoutUndone();
        number = 0;
        show(before, State.SEARCHING);
        background.start(answers -> {
            Optional<Puzzle> found = Puzzle.of(before.board(), FINDING);
            answers.execute(() -> {
                puzzle = found.orElse(null);
                answer = found.map(Puzzle::solution).orElse(mistake.betterLine().subList(0, 1));
                state = found.isPresent() ? State.WIN_BY_FOURS : State.FIND_BETTER;
            });
        });
    }

    /** Those of the line that is shown. */
    public void solveOwnGame() {
        Game line = Replay.of(model.document().record(), model.document().rules(), model.line())
                .game();
        solve(Stream.of(line), own -> Puzzle.findIn(own, FINDING));
    }

    /** A line that ends in a puzzle was written to set that one up. Any other is a game, which may hold several. */
    public void solveAll(List<Document> documents) {
        List<Map.Entry<Document, GameNode>> ends = documents.stream()
                .flatMap(document -> leaves(document.record().tree()).stream().map(leaf -> Map.entry(document, leaf)))
                .toList();
        solve(
                ends.stream()
                        .map(end -> Replay.of(
                                        end.getKey().record(), end.getKey().rules(), Replay.lineThrough(end.getValue()))
                                .game()),
                line -> Puzzle.of(line.board(), FINDING)
                        .filter(last -> last.solution().size() > 1)
                        .map(List::of)
                        .orElseGet(() -> Puzzle.findIn(line, FINDING)));
    }

    private static List<GameNode> leaves(GameNode root) {
        List<GameNode> leaves = new ArrayList<>();
        Deque<GameNode> left = new ArrayDeque<>(List.of(root));
        while (!left.isEmpty()) {
            GameNode node = left.pop();
            List<GameNode> children = node.children();
            if (children.isEmpty()) {
                leaves.add(node);
            }
            for (int i = children.size() - 1; i >= 0; i--) {
                left.push(children.get(i));
            }
        }
        return leaves;
    }

    /** A line is searched only when the puzzles before it have been asked for. */
    private void solve(Stream<Game> lines, Function<Game, List<Puzzle>> finder) {
        Iterator<Game> games = lines.iterator();
        Deque<Puzzle> found = new ArrayDeque<>();
        Set<Board> seen = new HashSet<>();
        coming = () -> {
            while (found.isEmpty() && games.hasNext() && !Thread.currentThread().isInterrupted()) {
                finder.apply(games.next()).stream()
                        .filter(some -> seen.add(some.board()))
                        .forEach(found::add);
            }
            return Optional.ofNullable(found.poll());
        };
        number = 0;
        game = model.game();
        next();
    }

    public void next() {
        Supplier<Optional<Puzzle>> source = coming;
        number++;
        show(game, State.SEARCHING);
        background.start(answers -> {
            Optional<Puzzle> found = source.get();
            answers.execute(() -> {
                state = found.isPresent() ? State.WIN_BY_FOURS : State.NO_MORE;
                found.ifPresent(first -> {
                    puzzle = first;
                    answer = first.solution();
                    difficulty = first.difficulty();
                    game = Game.from(first.board());
                });
            });
        });
    }

    void play(Cell cell) {
        Game before = game().orElseThrow();
        Puzzle asked = puzzle;
        if (!awaitsAMove() || background.isBusy() || before.refusal(cell).isPresent()) {
            return;
        }
        Game after = before.play(cell);
        background.start(answers -> {
            if (asked != null) {
                Attempt attempt = asked.attempt(cell, PROVING);
                answers.execute(() -> take(attempt, after));
            } else {
                Review review =
                        Review.of(Game.from(before.board()).play(cell), Engine.of(Level.MASTER), Reviewer.FOR_A_MOVE);
                boolean good = review.judgements().stream().allMatch(judgement -> judgement.grade() == Grade.GOOD);
                answers.execute(() -> show(good ? after : before, good ? State.GOOD : State.NO_BETTER));
            }
        });
    }

    private void take(Attempt attempt, Game after) {
        attempt.next().ifPresent(rest -> {
            puzzle = rest;
            answer = rest.solution();
        });
        show(
                attempt.verdict() == Attempt.Verdict.WRONG
                        ? game
                        : attempt.reply().map(after::play).orElse(after),
                State.valueOf(attempt.verdict().name()));
    }

    public void reveal() {
        background.cancel();
        show(game, State.REVEALED);
    }

    public void close() {
        background.cancel();
        show(null, State.SEARCHING);
    }

    private void show(@Nullable Game position, State now) {
        game = position;
        state = now;
        model.announce(GameModel.Change.OTHER);
    }
}
