package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.internal.text.StoredText;
import io.github.caro4j.internal.text.TextKind;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game with undo and redo. It holds a start position, the moves and passes that have been played since, and perhaps a
 * declared ending such as a resignation. One move or one pass is called a {@link Ply}.
 *
 * <pre>{@code
 * Game game = Game.start(RuleSet.CARO, 15).playAll("h8 i9 h9");
 * Game earlier = game.undo();
 * Game copy = Game.parse(game.toString());
 * }</pre>
 *
 * <p>This class is an immutable value, so every change returns a new game. Two games are equal when they have the same
 * rules, start position, plies and ending, including whatever was undone and can still be redone.
 *
 * <p>The time that play, undo and redo take does not depend on the length of the game.
 */
@SuppressWarnings("serial") // Serialization writes the Stored record, and never the fields.
public final class Game implements Serializable {
    private final Board board;
    private final History history;

    /**
     * The declared ending, which comes after the last ply. It stays here when it is undone, so that redo can restore
     * it.
     */
    private final @Nullable Outcome ending;

    /** Whether the declared ending is in force, which means that there is one and it has not been undone. */
    private final boolean ended;

    /**
     * A cache of the last result of {@link #goTo}, so that a loop over all plies takes linear time. It needs no lock:
     * the other fields are final, so a thread that sees an old value only takes more steps.
     */
    private @Nullable Game lastVisited;

    private Game(Board board, History history, @Nullable Outcome ending, boolean ended) {
        this.board = board;
        this.history = history;
        this.ending = ending;
        this.ended = ended;
    }

    /**
     * {@return a game on an empty square board, with X to move}
     *
     * @param rules the rules of the game
     * @param size the number of columns and of rows
     * @throws IllegalArgumentException if the size is not between 3 and 128
     */
    public static Game start(RuleSet rules, int size) {
        return from(Board.empty(rules, size));
    }

    /**
     * {@return a game on an empty board, with X to move}
     *
     * @param rules the rules of the game
     * @param width the number of columns
     * @param height the number of rows
     * @throws IllegalArgumentException if the width or the height is not between 3 and 128
     */
    public static Game start(RuleSet rules, int width, int height) {
        return from(Board.empty(rules, width, height));
    }

    /**
     * {@return a game that starts from a position, with nothing to undo}
     *
     * @param start the start position, which may be one in which the game is already over
     */
    public static Game from(Board start) {
        return new Game(requireNonNull(start, "start is null"), new History(start, null, null), null, false);
    }

    /**
     * {@return the game that {@link #toString()} wrote} Letter case and the amount of white space do not matter.
     *
     * @param text a game text, such as {@code caro 15x15 h8 i9 h9}
     * @throws IllegalArgumentException if a token is unknown or out of place, {@link RuleSet#named} cannot read the
     *     rules, or a move is illegal
     */
    @JsonCreator
    public static Game parse(String text) {
        return parse(text, RuleSet::named);
    }

    /**
     * {@return the game that {@link #toString()} wrote, with a resolver that looks up rules by name} You need a
     * resolver for a {@link Restriction} of your own, because a text cannot hold code. You also need one for a house
     * rule in a text from before release 3.0, which holds only the name of the rule.
     *
     * <p>The resolver is first asked for the whole {@linkplain RuleSet#name() name}, such as {@code house+pro}. If it
     * does not know that name, it is asked for the part before the first {@code +}, and the ready restrictions are
     * added to the answer.
     *
     * <p>If the text holds the definition of a win rule, that definition is always the win rule of the game. The
     * resolver is then asked only if the text names a restriction of your own, and only the restrictions of its answer
     * are used.
     *
     * @param text a game text, such as {@code house+pro 15x15 h8}
     * @param rules the resolver, which gets names in lower case; for an unknown name it returns null or throws
     *     {@link IllegalArgumentException}
     * @throws IllegalArgumentException if a token is unknown or out of place, the rules are unknown, or a move is
     *     illegal
     */
    public static Game parse(String text, Function<String, ? extends @Nullable RuleSet> rules) {
        return TextKind.GAME.parse(text, game -> GameText.parse(game, requireNonNull(rules, "rules is null")));
    }

    /**
     * {@return the game after the side to move has played the cell} Plies that were undone can no longer be redone.
     *
     * @param cell where to play
     * @throws IllegalMoveException if {@link #refusal} gives a reason for this cell; the message also gives the number
     *     of the move
     */
    public Game play(Cell cell) {
        requireNonNull(cell, "cell is null");
        if (isOverWithoutBoard()) {
            throw new IllegalMoveException(cannot("play " + cell), cell, Refusal.GAME_OVER);
        }
        if (!board.isLegal(cell)) {
            throw board.illegalMove(moveLabel(), cell.x(), cell.y());
        }
        return new Game(
                board.withStone(cell.x(), cell.y()), history.play(new Move(board.sideToMove(), cell)), null, false);
    }

    private String moveLabel() {
        return "move " + (ply() + 1) + ": ";
    }

    /**
     * {@return the game after the side to move has played the cell} Plies that were undone can no longer be redone.
     *
     * @param x the column from the left, counted from 0
     * @param y the row from the top, counted from 0
     * @throws IllegalMoveException if {@link #refusal} gives a reason for this cell
     */
    public Game play(int x, int y) {
        return play(new Cell(x, y));
    }

    /**
     * {@return the game after all these moves} The sides take turns.
     *
     * @param cells the moves, such as {@code h8 i9 pass h9}; the cells are written as for {@link Cell#parseAll}
     * @throws IllegalArgumentException if the text cannot be read or a pass is refused; the exception is an
     *     {@link IllegalMoveException} if a move is illegal
     */
    public Game playAll(String cells) {
        Game game = this;
        for (CellNames names = new CellNames(requireNonNull(cells, "cells is null")); names.hasNext(); ) {
            boolean pass = names.skipWord(GameText.PASS);
            if (pass && !game.canPass()) {
                throw new RefusedException(game.isOver() ? Refusal.GAME_OVER : Refusal.RESTRICTED, game.cannot("pass"));
            }
            game = pass ? game.pass() : game.play(names.next());
        }
        return game;
    }

    /**
     * {@return the game after the side to move has passed} Plies that were undone can no longer be redone. Two passes
     * in a row draw the game. Whether players may pass at all is for your application to decide.
     *
     * @throws IllegalStateException if {@link #canPass()} is false
     * @since 1.1
     */
    public Game pass() {
        if (!canPass()) {
            throw new IllegalStateException(cannot("pass"));
        }
        return new Game(board.withOtherSideToMove(), history.play(new Ply.Pass(board.sideToMove())), null, false);
    }

    /** Returns the message for a ply that this class refuses. The board has its own messages for illegal moves. */
    private String cannot(String action) {
        String cause = isOver()
                ? "the game is over (" + outcome().get() + ")"
                : "that would dodge the opening restriction of " + board.rules().name();
        return moveLabel() + board.sideToMove() + " cannot " + action + ": " + cause;
    }

    /**
     * {@return whether the side to move may pass} Nobody may pass once the game is over. Under an opening restriction
     * such as {@link Restriction#pro()}, the first player may not pass instead of playing the first two stones, because
     * a pass would avoid the restriction.
     *
     * @since 1.1
     */
    public boolean canPass() {
        return !isOver() && board.allowsPass();
    }

    /**
     * {@return this game with nothing to redo} Use it before you save or send a game, if the plies that were undone
     * should not be part of it.
     *
     * @since 1.1
     */
    public Game withoutUndone() {
        return new Game(board, history.withoutUndone(), ended ? ending : null, ended);
    }

    /**
     * {@return the game with a declared ending, such as a resignation or a loss on time} Plies that were undone can no
     * longer be redone.
     *
     * <p>{@link #play} refuses a forbidden move, but does not end the game. If a forbidden move should lose, call this
     * method with the reason {@link Outcome.Reason#FOUL}.
     *
     * @param outcome the result
     * @throws IllegalArgumentException if its reason is {@code LINE}, {@code NO_MOVES} or {@code PASSES}
     * @throws IllegalStateException if the game is already over
     */
    public Game end(Outcome outcome) {
        Outcome.Reason reason = requireNonNull(outcome, "outcome is null").reason();
        if (!reason.isDeclared()) {
            throw new IllegalArgumentException(
                    "cannot declare an ending by " + reason + ": only the moves can give it");
        }
        if (outcome().isPresent()) {
            throw new IllegalStateException("cannot declare " + outcome + ": the game is over ("
                    + outcome().get() + ")");
        }
        return new Game(board, history.withoutUndone(), outcome, true);
    }

    /** {@return whether there is a move, a pass or a declared ending to take back} */
    public boolean canUndo() {
        return ended || ply() > 0;
    }

    /** {@return whether there is a move, a pass or a declared ending to restore} */
    public boolean canRedo() {
        return history.undoneCount() > 0 || (ending != null && !ended);
    }

    /**
     * {@return the game one step back} If the game has a declared ending, this step takes back only that ending.
     * Otherwise it takes back the last ply.
     *
     * @throws IllegalStateException if there is nothing to undo
     */
    public Game undo() {
        if (ended) {
            return new Game(board, history, ending, false);
        }
        if (ply() == 0) {
            throw new IllegalStateException("there is nothing to undo");
        }
        Board before = history.lastPly() instanceof Move move
                ? board.withoutStone(move.cell().x(), move.cell().y())
                : board.withOtherSideToMove();
        return new Game(before, history.undo(), ending, false);
    }

    /**
     * {@return the game with the last undone ply or ending restored}
     *
     * @throws IllegalStateException if there is nothing to redo
     */
    public Game redo() {
        if (!canRedo()) {
            throw new IllegalStateException("there is nothing to redo");
        }
        if (history.undoneCount() == 0) {
            return new Game(board, history, ending, true);
        }
        History next = history.redo();
        Board after = next.lastPly() instanceof Move move
                ? board.withStone(move.cell().x(), move.cell().y())
                : board.withOtherSideToMove();
        return new Game(after, next, ending, false);
    }

    /**
     * {@return the number of moves and passes that have been played} Set-up stones and a declared ending do not count.
     */
    public int ply() {
        return history.playedCount();
    }

    /**
     * {@return the game at the point where this number of plies has been played} The method undoes or redoes plies as
     * needed, so the later plies can still be redone. Going forward to the last ply also restores the declared ending,
     * if there was one.
     *
     * <p>A loop that calls {@code game.goTo(0)}, {@code game.goTo(1)} and so on takes only one step for each call.
     *
     * @param ply a number from 0 to the total of the played and the undone plies
     * @throws IllegalArgumentException if the number is outside that range
     */
    public Game goTo(int ply) {
        int last = ply() + history.undoneCount();
        if (ply < 0 || ply > last) {
            throw new IllegalArgumentException("cannot go to ply " + ply + ": this game has plies 0 to " + last);
        }
        Game visited = lastVisited;
        Game game = visited != null && Math.abs(visited.ply() - ply) < Math.abs(ply() - ply) ? visited : this;
        while (game.ply() != ply) {
            game = game.ply() > ply ? game.undo() : game.redo();
        }
        // The cache holds a copy with an empty cache of its own. Otherwise the caches would form a chain,
        // and the garbage collector could free none of the games that a series of calls has visited.
        lastVisited = new Game(game.board, game.history, ending, false);
        return ply == last && ply > ply() && game.canRedo() ? game.redo() : game;
    }

    /**
     * {@return the current position} A board does not know about a declared ending or a draw by passes, so ask the game
     * for its {@link #outcome()}.
     */
    public Board board() {
        return board;
    }

    /** {@return the start position, the plies that were played and the plies that were undone} */
    public History history() {
        return history;
    }

    /**
     * {@return why the side to move may not play the cell, or empty if the move is legal} Unlike {@link Board#refusal},
     * this method also refuses a move after a declared ending or a draw by passes.
     *
     * @param cell any cell, on the board or off it
     */
    public Optional<Refusal> refusal(Cell cell) {
        requireNonNull(cell, "cell is null");
        return isOverWithoutBoard() ? Optional.of(Refusal.GAME_OVER) : board.refusal(cell);
    }

    /**
     * {@return how the game ended, or empty while it goes on} The outcome is a declared ending, a draw by two passes,
     * or the outcome of the board.
     */
    public Optional<Outcome> outcome() {
        if (history.endsInTwoPasses()) {
            return Optional.of(Outcome.draw(Outcome.Reason.PASSES));
        }
        return ended ? Optional.ofNullable(ending) : board.outcome();
    }

    /**
     * {@return whether there is an {@link #outcome()}}
     *
     * @since 2.0
     */
    public boolean isOver() {
        return isOverWithoutBoard() || board.isOver();
    }

    /** Returns whether the game has ended in a way that the board does not know about. */
    private boolean isOverWithoutBoard() {
        return ended || history.endsInTwoPasses();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game that
                && ended == that.ended
                && Objects.equals(ending, that.ending)
                && history.equals(that.history);
    }

    @Override
    public int hashCode() {
        return Objects.hash(history, ending, ended);
    }

    /**
     * {@return the whole game as one line of ASCII text} The text needs no escaping inside a JSON string.
     * {@link #parse} reads it in this and every later release. Its tokens come in this order:
     *
     * <pre>
     * rules WIDTHxHEIGHT [x=cells] [o=cells] [walls=cells] [first=o] moves [undone moves] [end=result:reason]
     * </pre>
     *
     * <p>The tokens in brackets are left out when they do not apply. The cells of the start position are joined by
     * commas. A move is a cell's name or {@code pass}. The result is {@code x}, {@code o} or {@code draw}, or
     * {@code none} for an aborted game. Everything after the word {@code undone} was taken back, including the ending.
     */
    @Override
    @JsonValue
    public String toString() {
        return GameText.format(this, ending);
    }

    /** The serialized form. Its name and its field are part of the stored bytes, so they must never change. */
    private record Stored(String text) implements Serializable {
        private static final long serialVersionUID = 0;

        private Object readResolve() {
            return parse(text);
        }
    }

    private Object writeReplace() throws NotSerializableException {
        return new Stored(StoredText.readable(toString(), Game::parse));
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a Game is read from its stored text alone");
    }
}
