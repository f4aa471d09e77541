package io.github.caro4j.opening;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.Refusal;
import io.github.caro4j.RefusedException;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.internal.notation.Tokens;
import io.github.caro4j.internal.text.StoredText;
import io.github.caro4j.internal.text.TextKind;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game between two players, called seats, in which an {@link OpeningRule} decides who holds which colour. It covers
 * the whole game, from the first stone to the end. To play, let {@link #seatToAct()} choose one of the
 * {@link #legalActions()}, and {@link #apply} that action.
 *
 * <p>A seated game is immutable. Two seated games are equal when they have equal rules and the same
 * {@link #toString()}.
 *
 * <p>In a specially composed Renju position, any method that judges a move can throw an {@link IllegalStateException}.
 * {@link Restriction#renjuFouls()} explains when.
 *
 * @since 1.1
 */
@SuppressWarnings("serial") // Java serialization writes the stored text instead of the fields.
public final class SeatedGame implements Serializable {
    private static final int STONES_BEFORE_A_PASS = 3;

    /**
     * A linked list of the opening's actions, newest first. Each entry holds the stage that its action led to. The
     * oldest entry holds the first stage and has no action.
     */
    private record OpeningLog(
            Stage stage,
            @Nullable SeatAction action,
            @Nullable OpeningLog before) {}

    private final OpeningRule rule;
    private final OpeningLog log;

    /**
     * The game so far. It continues the game of the newest stage with everything that has happened since the opening.
     */
    private final Game game;

    private final boolean passes;

    private SeatedGame(OpeningRule rule, OpeningLog log, Game game, boolean passes) {
        this.passes = passes;
        this.rule = rule;
        this.log = log;
        this.game = game;
    }

    /**
     * {@return a game on an empty square board, with the first seat to act}
     *
     * @param opening the opening rule; any opening rule can be combined with any rule set
     * @param rules the rules of the game
     * @param size the number of columns and of rows
     * @throws IllegalArgumentException if the size is not from 3 to 128, if the board is smaller than the opening's
     *     largest central square, or if the board and the restrictions leave no legal way to finish the opening
     */
    public static SeatedGame start(OpeningRule opening, RuleSet rules, int size) {
        return start(opening, Board.empty(rules, size));
    }

    /**
     * {@return a game that starts on the given board, which may have any shape and may have walls} Under
     * {@link OpeningRule#NONE} the board may also have stones, and either side may be to move.
     *
     * @param opening the opening rule
     * @param board the position before the first action
     * @throws IllegalArgumentException if the opening is not {@code NONE} and the board has stones or O is to move, if
     *     the board is smaller than the opening's largest central square, or if the board and the restrictions leave no
     *     legal way to finish the opening
     * @since 2.0
     */
    public static SeatedGame start(OpeningRule opening, Board board) {
        Game game = Game.from(board);
        Stage stage = Stage.start(requireNonNull(opening, "opening is null"), game);
        String obstacle = opening != OpeningRule.NONE && (board.stoneCount() > 0 || board.sideToMove() == Side.O)
                ? "it needs a board with no stones and X to move"
                : Math.min(board.width(), board.height()) < opening.square
                        ? "it needs at least " + opening.square + "x" + opening.square
                        : stage.canFinish() ? "" : "no legal stones lead to its end";
        if (!obstacle.isEmpty()) {
            throw new IllegalArgumentException(opening + " cannot be played on " + board.width() + "x" + board.height()
                    + " under " + board.rules() + ": " + obstacle);
        }
        return new SeatedGame(
                opening, new OpeningLog(stage, null, null), game, Tokens.impliesPasses(board.rules(), List.of()));
    }

    /**
     * {@return the game that {@link #toString()} wrote} Letter case and the amount of white space do not matter.
     *
     * @param text such as {@code standard 15x15 opening=swap2 h8 i9 f9 take=o}
     * @throws IllegalArgumentException if a token is unknown or out of place, {@link RuleSet#named} does not know the
     *     rules, or an action is illegal
     * @throws IllegalStateException if it cannot be decided whether a move is a foul; see
     *     {@link Restriction#renjuFouls()}
     */
    @JsonCreator
    public static SeatedGame parse(String text) {
        return parse(text, RuleSet::named);
    }

    /**
     * {@return the game that {@link #toString()} wrote, which may use rules of your own}
     *
     * @param text such as {@code house 15x15 opening=swap h8}
     * @param rules finds a rule set by its name, as in {@link Game#parse(String, Function)}
     * @throws IllegalArgumentException if a token is unknown or out of place, the rules are unknown, or an action is
     *     illegal
     * @throws IllegalStateException if it cannot be decided whether a move is a foul; see
     *     {@link Restriction#renjuFouls()}
     */
    public static SeatedGame parse(String text, Function<String, ? extends @Nullable RuleSet> rules) {
        return TextKind.SEATED_GAME.parse(
                text, whole -> SeatedText.parse(whole, requireNonNull(rules, "rules is null")));
    }

    /** Plays a series of cells at once. The opening must be over. */
    SeatedGame playAll(String cells) {
        return new SeatedGame(rule, log, game.playAll(cells), passes);
    }

    /**
     * {@return this game with passes allowed or forbidden from now on} A new game allows passes only if its rules
     * include {@link Restriction#renjuFouls()}.
     *
     * @param allowed whether a seat may pass once the opening is over and the board has at least three stones
     * @since 2.0
     */
    public SeatedGame withPasses(boolean allowed) {
        return new SeatedGame(rule, log, game, allowed);
    }

    /** {@return the opening rule of this game} */
    public OpeningRule openingRule() {
        return rule;
    }

    /** {@return the seat that acts next} Once the game is over, this is the seat that would have acted next. */
    public Seat seatToAct() {
        return log.stage.steps().isEmpty() ? seatOf(game.board().sideToMove()) : log.stage.actor();
    }

    /**
     * {@return every action that the seat to act may make; empty once the game is over} After any of these actions, the
     * opening can still be finished. Swap2 may let the second seat add two stones, and Taraguchi-10 may let X offer ten
     * moves. A seat chooses that alternative by making its first {@code Place} or {@code Offer}.
     */
    public List<SeatAction> legalActions() {
        List<SeatAction> actions = new ArrayList<>();
        if (isOpening()) {
            actions.addAll(log.stage.legalActions());
        } else if (!isOver()) {
            game.board().legalMoves().forEach(cell -> actions.add(new SeatAction.Place(cell)));
            if (canPass()) {
                actions.add(new SeatAction.Pass());
            }
        }
        return Collections.unmodifiableList(actions);
    }

    /**
     * {@return the reason why the seat to act may not make this action; empty if it may}
     *
     * @param action any action
     * @throws IllegalStateException if it cannot be decided whether a move is a foul; see
     *     {@link Restriction#renjuFouls()}
     * @since 2.0
     */
    public Optional<Refusal> refusal(SeatAction action) {
        requireNonNull(action, "action is null");
        if (isOver()) {
            return Optional.of(Refusal.GAME_OVER);
        } else if (isOpening()) {
            return log.stage.refusal(action);
        } else if (action instanceof SeatAction.Place place) {
            return game.refusal(place.cell());
        }
        return action instanceof SeatAction.Pass && canPass() ? Optional.empty() : Optional.of(Refusal.WRONG_ACTION);
    }

    /**
     * {@return what the seat to act must do}
     *
     * @since 2.0
     */
    public Duty duty() {
        return isOver() ? Duty.NONE : isOpening() ? log.stage.steps().get(0).kind() : Duty.PLACE;
    }

    /**
     * {@return how many stones the seat to act must still place in this turn; 0 unless the duty is {@link Duty#PLACE}}
     * At the start of Swap2 this is 3, then 2, then 1. After the opening it is 1 until the game is over.
     *
     * @since 3.0
     */
    public int stonesDue() {
        return duty() != Duty.PLACE ? 0 : isOpening() ? log.stage.stonesDue() : 1;
    }

    /**
     * {@return the total number of fifth moves to be offered, once that number is known} Under {@link OpeningRule#RIF}
     * it is 2 from the start. Under Yamaguchi and Soosyrv-8 it is known from the declaration on. Under Taraguchi-10 it
     * is 10 once X has made a first offer. The number stays available after the opening.
     *
     * @since 3.0
     */
    public OptionalInt declaredOffers() {
        return log.stage.declared() == 0 ? OptionalInt.empty() : OptionalInt.of(log.stage.declared());
    }

    /**
     * {@return how many more fifth moves must be offered; 0 unless the duty is {@link Duty#OFFER}}
     *
     * @since 2.0
     */
    public int offersDue() {
        return isOpening() ? log.stage.offersDue() : 0;
    }

    /**
     * {@return how many of the game's first moves were placed under the opening rule} A review can use this number to
     * skip stones that were not meant as the best moves.
     *
     * @since 2.0
     */
    public int openingPlies() {
        return log.stage.game().ply();
    }

    /**
     * {@return whether the game has ended, on the board or by a declared ending}
     *
     * @since 2.0
     */
    public boolean isOver() {
        return game.isOver();
    }

    private boolean canPass() {
        return passes && game.board().stoneCount() >= STONES_BEFORE_A_PASS && game.canPass();
    }

    /**
     * {@return the game after the seat to act has made this action} This method does not know who sent the action, so a
     * server must check that it came from {@link #seatToAct()}.
     *
     * @param action one of {@link #legalActions()}
     * @throws IllegalMoveException if the board itself refuses the cell
     * @throws RefusedException if {@link #refusal} gives another reason; the message says who must do what
     * @throws IllegalStateException if it cannot be decided whether a move is a foul; see
     *     {@link Restriction#renjuFouls()}
     */
    public SeatedGame apply(SeatAction action) {
        requireNonNull(action, "action is null");
        if (isOpening()) {
            Stage next = log.stage.apply(action);
            return new SeatedGame(rule, new OpeningLog(next, action, log), next.game(), passes);
        } else if (action instanceof SeatAction.Place place) {
            return new SeatedGame(rule, log, game.play(place.cell()), passes);
        } else if (action instanceof SeatAction.Pass && canPass()) {
            return new SeatedGame(rule, log, game.pass(), passes);
        }
        String why = !(action instanceof SeatAction.Pass) || isOver()
                ? ""
                : !passes
                        ? " in this game"
                        : game.canPass() ? " before three stones are down" : " under the opening restriction";
        throw new RefusedException(
                isOver() ? Refusal.GAME_OVER : Refusal.WRONG_ACTION,
                action + " is not allowed" + why + ": " + whoMustDoWhat());
    }

    String whoMustDoWhat() {
        return game.outcome()
                .map(outcome -> "the game is over (" + outcome + ")")
                .orElseGet(() -> isOpening()
                        ? log.stage.describeDuty()
                        : seatToAct() + " must place a stone for "
                                + game.board().sideToMove());
    }

    /**
     * {@return the game with a declared ending, such as a resignation} The game may end during the opening, and the
     * seats then keep the colours that they hold. When a seat resigns or runs out of time, the winner is
     * {@code sideOf(seat.other())}. Do not take the winner from the side to move, because in the opening a seat may
     * place a stone of the other colour.
     *
     * @param outcome the result
     * @throws IllegalArgumentException if its reason is one that {@link Game#end} refuses
     * @throws IllegalStateException if the game is already over
     */
    public SeatedGame end(Outcome outcome) {
        return new SeatedGame(rule, log, game.end(outcome), passes);
    }

    /** {@return whether there is an action or a declared ending to take back} */
    public boolean canUndo() {
        return game.canUndo();
    }

    /**
     * {@return the game without its declared ending if it has one, and otherwise without its last action} There is no
     * redo.
     *
     * @throws IllegalStateException if there is nothing to undo
     */
    public SeatedGame undo() {
        Game back = game.undo().withoutUndone();
        OpeningLog before = log.before;
        return before == null || back.ply() >= log.stage.game().ply()
                ? new SeatedGame(rule, log, back, passes)
                : new SeatedGame(rule, before, before.stage.game(), passes);
    }

    /** {@return whether the opening rule still has steps to come; false once the game is over} */
    public boolean isOpening() {
        return !log.stage.steps().isEmpty() && !isOver();
    }

    /**
     * {@return the seat that holds a colour} The answer can still change while {@link #isOpening()} is true.
     *
     * @param side either colour
     */
    public Seat seatOf(Side side) {
        return log.stage.seatOf(requireNonNull(side, "side is null"));
    }

    /**
     * {@return the colour that a seat holds} The answer can still change while {@link #isOpening()} is true.
     *
     * @param seat either seat
     */
    public Side sideOf(Seat seat) {
        return seatOf(Side.X) == requireNonNull(seat, "seat is null") ? Side.X : Side.O;
    }

    /**
     * {@return the fifth moves that are on offer, in the order in which they were offered} The list is empty again once
     * one of them has been picked.
     */
    public List<Cell> offers() {
        return log.stage.offers();
    }

    /** {@return every action so far, oldest first} The list is built on each call. */
    public List<SeatAction> actions() {
        List<SeatAction> actions = openingActions();
        for (Ply ply : game.history().plies().subList(openingPlies(), game.ply())) {
            actions.add(ply instanceof Move move ? new SeatAction.Place(move.cell()) : new SeatAction.Pass());
        }
        return Collections.unmodifiableList(actions);
    }

    List<SeatAction> openingActions() {
        List<SeatAction> actions = new ArrayList<>();
        for (OpeningLog link = log; link != null && link.action != null; link = link.before) {
            actions.add(0, link.action);
        }
        return actions;
    }

    /** {@return the game without its seats: the stones placed so far, the passes and the ending} */
    public Game game() {
        return game;
    }

    /** {@return the seat that has won; empty if the game is unfinished or has no winner} */
    public Optional<Seat> winner() {
        return game.outcome().flatMap(Outcome::winner).map(this::seatOf);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SeatedGame that
                && rule == that.rule
                && passes == that.passes
                && game.equals(that.game)
                && openingActions().equals(that.openingActions());
    }

    @Override
    public int hashCode() {
        return Objects.hash(game, openingActions().size());
    }

    /**
     * {@return the whole game as one line of ASCII, which needs no escaping in JSON} {@link #parse} reads it in this
     * and every later release. The actions are written as {@link SeatAction}'s tokens, and the other parts are as in
     * {@link Game#toString()}:
     *
     * <pre>
     * rules WIDTHxHEIGHT [set-up] opening=rule [passes=yes|no] actions [end=result:reason]
     * </pre>
     *
     * <p>The opening rule is written as the name of its constant in lower case, with a hyphen for each underscore. If
     * the text has no {@code passes=}, passes are allowed when the rules have Renju's fouls or the text contains a
     * pass.
     */
    @Override
    @JsonValue
    public String toString() {
        return SeatedText.format(this, passes);
    }

    private record Stored(String text) implements Serializable {
        private static final long serialVersionUID = 0;

        private Object readResolve() {
            return parse(text);
        }
    }

    private Object writeReplace() throws NotSerializableException {
        return new Stored(StoredText.readable(toString(), SeatedGame::parse));
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a SeatedGame is read from its stored text alone");
    }
}
