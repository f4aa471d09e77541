package io.github.caro4j.examples.desktop.text;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.RefusedException;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Motive;
import io.github.caro4j.engine.Score;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.examples.desktop.model.Analyst;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.PuzzleFinder;
import io.github.caro4j.examples.desktop.model.Quiz;
import io.github.caro4j.examples.desktop.model.Reviewer;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.study.Judgement;
import io.github.caro4j.study.Puzzle;
import io.github.caro4j.text.Phrases;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts the state of a session into words. The sentences about moves, results, refusals and opening steps come from the
 * library's {@link Phrases}.
 */
public record Commentary(Session session) {
    private GameModel model() {
        return session.model;
    }

    private Phrases phrases() {
        return session.messages().phrases();
    }

    /** Returns a few words that say whose turn it is, who has won, or what the board is being used for. */
    public String headline() {
        Quiz quiz = session.quiz;
        if (quiz.count() > 0) {
            return session.text("quiz.title", quiz.number(), quiz.count() + (quiz.isFinding() ? "+" : ""));
        } else if (!session.showsDocument()) {
            return session.text(quiz.isSeries() ? "quiz.puzzles" : quiz.isOpen() ? "tryAgain" : "edit");
        }
        Optional<Outcome> outcome = model().game().outcome();
        return outcome.flatMap(Outcome::winner)
                .flatMap(winner -> model().computerSide().map(side -> side == winner ? "wins.computer" : "wins.you"))
                .map(session::text)
                .or(() -> outcome.map(this::result))
                .or(() -> model().opening().map(opening -> session.text("opening.turn", actor(opening))))
                .orElse(session.text("turn", session.board().sideToMove()));
    }

    /** A game that was called off has no winner, but it is not a draw. */
    private String result(Outcome outcome) {
        String key = outcome.reason() == Outcome.Reason.ABORTED ? "aborted" : "draw";
        return outcome.winner().map(side -> session.text("wins", side)).orElse(session.text(key));
    }

    /** During an opening a player is not called by a side, because the players may still swap sides. */
    private String actor(SeatedGame opening) {
        return model().computer().isPresent()
                ? session.text(model().isComputersTurn() ? "who.computer" : "who.you")
                : model().document().player(model().sideToAct()).orElse(session.text("who." + opening.seatToAct()));
    }

    /**
     * Returns two rows about the game: its rules, size and result, and its players. The result belongs to the main
     * line, so it is not shown beside a variation.
     */
    public String details() {
        Board board = session.board();
        Optional<String> result = when(!model().isOnMainLine(), "variation")
                .or(() -> model().record().result().map(this::result));
        String players =
                Stream.of(Side.values()).flatMap(side -> player(side).stream()).collect(Collectors.joining(" – "));
        return session.messages().nameOf(board.rules()) + " · " + board.width() + " × " + board.height()
                + result.map(text -> " · " + text).orElse("") + "\n" + players;
    }

    /** A player who is named in the record keeps that name when the computer plays on from there. */
    private Optional<String> player(Side side) {
        return model().document()
                .player(side)
                .or(() -> when(model().computerSide().equals(Optional.of(side)), "opponent.computer"))
                .map(name -> name + " (" + session.messages().nameOf(side) + ")");
    }

    /** Returns the most important thing that the player may wonder about, which is often nothing. */
    public String remark() {
        if (session.quiz.isOpen()) {
            return session.quiz.rejected().map(this::rejection).orElseGet(this::quizRemark);
        } else if (session.editor.isOpen()) {
            return session.notice().orElse(session.text("edit.help"));
        }
        return gameRemark().orElse("").strip();
    }

    /** The remark names the move, so that a second wrong move gets a visibly new answer. */
    private String rejection(Explanation move) {
        String verdict = session.text("quiz." + session.quiz.state(), move.cell()) + "\n";
        return (move.motive() == Motive.FORBIDDEN ? "" : verdict) + phrases().of(move);
    }

    private String quizRemark() {
        Quiz quiz = session.quiz;
        String rules = session.messages().nameOf(session.board().rules());
        Optional<Puzzle> puzzle = quiz.puzzle().map(PuzzleFinder.Found::puzzle);
        boolean foundNone = quiz.isSeries() && puzzle.isEmpty() && !quiz.isFinding();
        String task = session.text(
                foundNone ? "quiz.none" : "quiz." + quiz.state(),
                session.board().sideToMove());
        return puzzle.isEmpty()
                ? task
                : task + "\n"
                        + session.text("quiz.difficulty", rules, puzzle.get().difficulty());
    }

    /** The first remark that applies is shown. Answers to what the player has just done come first. */
    private Optional<String> gameRemark() {
        Analyst analyst = session.analyst;
        return analyst.hint()
                .map(hint -> session.text("hint.is", hint.cell(), phrases().of(hint)))
                .or(() -> analyst.solution().map(this::solution))
                .or(() -> when(analyst.isThinking(), "thinking"))
                .or(() -> refusal().map(why -> why + " " + prompt().orElse("")))
                .or(session::notice)
                .or(() -> judgement().map(this::judgement))
                .or(() -> model().game().outcome().map(phrases()::of))
                .or(() -> deadFive().map(phrases()::of))
                .or(() -> when(session.opponent.isThinking(), "thinking"))
                .or(() -> prompt().map(prompt -> sides().orElse("") + " " + prompt))
                .or(() -> when(model().isComputersTurn(), "reviewing"))
                .or(this::sides);
    }

    private Optional<String> prompt() {
        return model().opening().map(phrases()::prompt);
    }

    /** Returns the message with this key if the condition holds. */
    private Optional<String> when(boolean condition, String key) {
        return condition ? Optional.of(session.text(key)) : Optional.empty();
    }

    /**
     * Under an opening rule, this tells the person's side, and announces it if the computer has just chosen its own.
     */
    private Optional<String> sides() {
        Optional<SeatedGame> seated =
                model().document().seated().filter(any -> !model().hasNext() && model().isOnMainLine());
        if (seated.isEmpty() || model().computerSide().isEmpty()) {
            return Optional.empty();
        }
        Side side = model().computerSide().get();
        return Optional.of(
                session.text(hasJustChosen(seated.get(), side) ? "opening.chosen" : "holding", side.opponent(), side));
    }

    /** Tells whether the player of the side has taken a side in the turn that has just ended. */
    private static boolean hasJustChosen(SeatedGame shown, Side side) {
        return Stream.iterate(shown, SeatedGame::canUndo, SeatedGame::undo)
                .takeWhile(game -> game.undo().seatToAct() == shown.seatOf(side))
                .anyMatch(game -> game.actions().get(game.actions().size() - 1) instanceof SeatAction.Take);
    }

    /** Says why the player's last click, or the record's next move, was not played. */
    public Optional<String> refusal() {
        if (model().refusal().orElse(null) instanceof RefusedException refused) {
            String cell = refused instanceof IllegalMoveException illegal ? illegal.cell() + ": " : "";
            return Optional.of(foul().map(phrases()::of).orElse(cell + phrases().of(refused.refusal())));
        }
        return when(model().refusal().isPresent(), "refusal.record");
    }

    private String solution(Solution solution) {
        int moves = (solution.line().size() + 1) / 2;
        return session.text("solution." + solution.status(), model().board().sideToMove(), moves);
    }

    /** The library's sentences name the better move, so they wait until the player asks for the answers. */
    public String judgement(Judgement judgement) {
        return session.reviewer.hides(judgement)
                ? session.text("tryAgain.offer", judgement.move().cell())
                : phrases().of(judgement);
    }

    /** Returns the move that the remark is about, so that the board can draw its lines. */
    public Optional<Explanation> explainedMove() {
        if (!session.showsDocument() || session.analyst.solution().isPresent()) {
            return session.quiz.rejected();
        }
        Optional<Judgement> judged = judgement().filter(some -> !session.reviewer.hides(some));
        Optional<Explanation> lastMove = judged.map(Judgement::explanation).or(this::deadFive);
        return session.analyst.hint().or(this::foul).or(() -> lastMove);
    }

    /**
     * Returns the review's judgement of the shown move. At the end of a game, the result matters more than a good move.
     */
    private Optional<Judgement> judgement() {
        Reviewer reviewer = session.reviewer;
        return model().game().isOver() ? reviewer.mistakeAt(model().node()) : reviewer.judgementAt(model().node());
    }

    /** Explains the refused move, if its cell is empty and a rule forbids it. */
    private Optional<Explanation> foul() {
        Board board = session.board();
        return model().refusal()
                .map(cause -> cause instanceof IllegalMoveException illegal ? illegal.cell() : null)
                .filter(some -> !board.isOver() && board.cells(Mark.EMPTY).contains(some) && !board.isLegal(some))
                .map(some -> Explanation.of(board, some));
    }

    /** Looks at the last two moves, because the computer may answer a dead five before the player can read about it. */
    private Optional<Explanation> deadFive() {
        Game game = model().game();
        for (int before = game.ply() - 1; before >= Math.max(0, game.ply() - 2); before--) {
            if (game.history().plies().get(before) instanceof Move move) {
                Explanation explained = Explanation.of(game.goTo(before).board(), move.cell());
                if (explained.motive() == Motive.DEAD_FIVE) {
                    return Optional.of(explained);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns a forced win as the number of its moves, and any other score as the mover's winning chance. */
    public String score(Score score) {
        int moves = (score.plies().orElse(0) + 1) / 2;
        return score.forcedWinner()
                .map(side -> session.text("analysis.forced", side, moves))
                .orElse(Math.round(100 * score.winChance()) + "%");
    }
}
