package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.study.Attempt;
import io.github.caro4j.study.Grade;
import io.github.caro4j.study.Judgement;
import io.github.caro4j.study.Puzzle;
import io.github.caro4j.study.Review;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A position for the player to solve on a board of its own. It is either one of a series of puzzles, or a mistake from
 * the review that the player tries again.
 */
public final class Quiz {
    private static final Limits PROVING = Limits.ofNodes(20_000_000);

    /** What the player is told. Each verdict of {@link Attempt} has a state of the same name. */
    public enum State {
        SEARCHING,
        WIN_BY_FOURS,
        FIND_BETTER,
        RIGHT,
        SLOWER,
        WRONG,
        NO_BETTER,
        OTHER_WIN,
        REVEALED,
        SOLVED
    }

    private final Session session;
    private final Background finder;
    private final Background judge;

    /** The series, which grows while the finder runs. It stays empty while a mistake is tried again. */
    private final List<PuzzleFinder.Found> series = new ArrayList<>();

    private int index;
    private boolean retrying;
    private @Nullable Game game;
    private State state = State.SEARCHING;

    /** What remains to be solved. It is null for a mistake whose better move is no win by fours. */
    private @Nullable Puzzle remaining;

    /** The review's better move, which is the answer when there is no puzzle to solve. */
    private List<Cell> better = List.of();

    private @Nullable Cell rejected;

    Quiz(Session session) {
        this.session = session;
        finder = new Background(session);
        judge = new Background(session);
    }

    public boolean isOpen() {
        return game != null;
    }

    /** Tells whether the quiz is open with a series of puzzles, which has nothing to do with the shown document. */
    public boolean isSeries() {
        return isOpen() && !retrying;
    }

    Optional<Game> game() {
        return Optional.ofNullable(game);
    }

    public State state() {
        return state;
    }

    /** Returns the puzzle of the series that is shown. */
    public Optional<PuzzleFinder.Found> puzzle() {
        return series.isEmpty() ? Optional.empty() : Optional.of(series.get(index));
    }

    /** Returns the number of the shown puzzle, counted from 1. */
    public int number() {
        return index + 1;
    }

    /** Returns how many puzzles have been found so far. */
    public int count() {
        return series.size();
    }

    /** Tells whether the search for more puzzles is still running. */
    public boolean isFinding() {
        return finder.isBusy();
    }

    /** Explains the player's last move if it was not played, because it is wrong or because a rule forbids it. */
    public Optional<Explanation> rejected() {
        return Optional.ofNullable(rejected).map(cell -> Explanation.of(session.board(), cell));
    }

    public boolean isSolved() {
        return state == State.SOLVED || state == State.OTHER_WIN;
    }

    public boolean awaitsAMove() {
        return state != State.SEARCHING && !isSolved() && !judge.isBusy();
    }

    /** Returns the moves of the solution if the player has asked for them, and otherwise an empty list. */
    public List<Cell> revealed() {
        List<Cell> answer = remaining == null ? better : remaining.solution();
        return state == State.REVEALED ? answer : List.of();
    }

    /** Opens the position before the shown move, which the review has found to be a mistake. */
    public void tryAgain(Judgement mistake) {
        Game before = session.model.game().goTo(mistake.ply() - 1).withoutUndone();
        better = mistake.betterLine().stream().limit(1).toList();
        retrying = true;
        judge.compute(() -> Puzzle.of(before.board(), PuzzleFinder.PER_POSITION), found -> {
            remaining = found.orElse(null);
            state = found.isPresent() ? State.WIN_BY_FOURS : State.FIND_BETTER;
        });
        show(before, State.SEARCHING, null);
    }

    /** Opens the puzzles of the line that is shown. */
    public void solveOwnGame() {
        Document document = session.model.document();
        Game line = Replay.of(document, session.model.line()).game();
        startSeries(search -> search.report(document, Puzzle.findIn(line, PuzzleFinder.PER_POSITION)));
    }

    /** Opens the puzzles of all lines of these records. The given rules apply to each record that names none. */
    public void solveAll(List<GameRecord> records, RuleSet rules) {
        startSeries(search -> records.forEach(record -> search.searchTree(
                new Document(record.asInSource(), record.rules().orElse(rules)))));
    }

    private void startSeries(Consumer<PuzzleFinder> search) {
        stop();
        finder.start(answers -> search.accept(new PuzzleFinder(found -> answers.execute(() -> {
            series.add(found);
            if (series.size() == 1) {
                step(0);
            }
        }))));
        show(Game.start(RuleSet.CARO, 15), State.SEARCHING, null);
    }

    /** Shows the next puzzle for 1, and the previous one for -1. The first puzzle follows the last one. */
    public void step(int direction) {
        judge.cancel();
        index = Math.floorMod(index + direction, series.size());
        remaining = series.get(index).puzzle();
        show(Game.from(remaining.board()), State.WIN_BY_FOURS, null);
    }

    void play(Cell cell) {
        Game before = game().orElseThrow();
        Puzzle asked = remaining;
        if (!awaitsAMove() || before.board().at(cell) != Mark.EMPTY) {
            return;
        }
        if (before.refusal(cell).isPresent()) {
            show(before, state, cell);
        } else if (asked != null) {
            judge.compute(() -> asked.attempt(cell, PROVING), attempt -> apply(attempt, before, cell));
        } else {
            Game alone = Game.from(before.board()).play(cell);
            judge.compute(() -> Review.of(alone, Engine.of(Level.MASTER), Reviewer.PER_MOVE), review -> {
                boolean good = review.judgements().stream().allMatch(judged -> judged.grade() == Grade.GOOD);
                show(good ? before.play(cell) : before, good ? State.SOLVED : State.NO_BETTER, cell);
            });
        }
    }

    private void apply(Attempt attempt, Game before, Cell cell) {
        remaining = attempt.next().orElse(remaining);
        State verdict = State.valueOf(attempt.verdict().name());
        Game after = before.play(cell);
        show(verdict == State.WRONG ? before : attempt.reply().map(after::play).orElse(after), verdict, cell);
    }

    public void reveal() {
        show(game().orElseThrow(), State.REVEALED, null);
    }

    /**
     * A mistake that has been put right leads straight back to the document, where the player can play on.
     *
     * @param tried the move that the player has just tried, which was rejected if the position stays the same
     */
    private void show(Game position, State now, @Nullable Cell tried) {
        rejected = position.equals(game) ? tried : null;
        game = position;
        state = now;
        if (retrying && isSolved()) {
            close();
            session.showNotice("tryAgain.good");
        }
        session.changed();
    }

    /** Returns to the document. The right moves that the player found in place of a mistake become a variation. */
    public void close() {
        GameModel model = session.model;
        Game tried = game().orElseThrow();
        boolean improved = retrying && tried.ply() >= model.game().ply();
        stop();
        if (improved) {
            model.goTo(model.index() - 1);
            model.addVariation(tried, tried.ply() - model.game().ply());
        }
        session.changed();
    }

    void stop() {
        finder.cancel();
        judge.cancel();
        series.clear();
        retrying = false;
        rejected = null;
        game = null;
    }
}
