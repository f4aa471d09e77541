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
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game between two seats, from the first stone to the end, in which an {@link OpeningRule} decides who holds which
 * colour. Ask {@link #seatToAct()} for one of the {@link #legalActions()}, and {@link #apply} it.
 *
 * <p>An immutable value: games are equal when their rules and all that {@link #toString()} holds are.
 *
 * @since 1.1
 */
@SuppressWarnings("serial") // The stored text is serialised in place of the fields.
public final class SeatedGame implements Serializable {
    private static final int STONES_BEFORE_A_PASS = 3;

    /** The opening's actions, newest first, each with the stage that it led to. */
    private record Trail(
            Stage stage,
            @Nullable SeatAction action,
            @Nullable Trail before) {}

    private final OpeningRule rule;
    private final Trail trail;

    /** The newest stage's game, and all that has happened since the opening. */
    private final Game game;

    private final boolean passes;

    private SeatedGame(OpeningRule rule, Trail trail, Game game, boolean passes) {
        this.passes = passes;
        this.rule = rule;
        this.trail = trail;
        this.game = game;
    }

    /**
     * {@return a game on an empty square board, with the first seat to act}
     *
     * @param opening how it starts; any rule goes with any rule set
     * @param rules what is played
     * @param size the number of columns and of rows
     * @throws IllegalArgumentException if the size is not 3 to 128, the opening's largest square does not fit, or the
     *     board and the rules' restrictions leave no way through the opening
     */
    public static SeatedGame start(OpeningRule opening, RuleSet rules, int size) {
        return start(opening, Board.empty(rules, size));
    }

    /**
     * {@return a game on a board of any shape, which may have walls} Under {@link OpeningRule#NONE} it may have stones
     * too, and either side to move.
     *
     * @param opening how it starts
     * @param board the position before the first action
     * @throws IllegalArgumentException if another opening gets stones or O to move, its largest square does not fit, or
     *     the board and the rules' restrictions leave no way through it
     * @since 2.0
     */
    public static SeatedGame start(OpeningRule opening, Board board) {
        Game game = Game.from(board);
        Stage stage = Stage.start(requireNonNull(opening, "opening is null"), game);
        String obstacle = opening != OpeningRule.NONE && (board.stoneCount() > 0 || board.sideToMove() == Side.O)
                ? "it needs a board with no stones and X to move"
                : Math.min(board.width(), board.height()) < opening.square
                        ? "it needs at least " + opening.square + "x" + opening.square
                        : stage.canGoThrough() ? "" : "no legal stones lead to its end";
        if (!obstacle.isEmpty()) {
            throw new IllegalArgumentException(opening + " cannot be played on " + board.width() + "x" + board.height()
                    + " under " + board.rules() + ": " + obstacle);
        }
        return new SeatedGame(
                opening, new Trail(stage, null, null), game, Tokens.impliesPasses(board.rules(), List.of()));
    }

    /**
     * {@return the game that {@link #toString()} wrote} Letter case and the amount of white space do not matter.
     *
     * @param text such as {@code standard 15x15 opening=swap2 h8 i9 f9 take=o}
     * @throws IllegalArgumentException if a token is unknown or out of place, {@link RuleSet#named} does not know the
     *     rules, or an action is illegal
     */
    @JsonCreator
    @SuppressWarnings("exports")
    public static SeatedGame parse(String text) {
        return parse(text, RuleSet::named);
    }

    /**
     * {@return the game that {@link #toString()} wrote, perhaps under rules of your own}
     *
     * @param text such as {@code house 15x15 opening=swap h8}
     * @param rules finds the rule set for the whole name, in lower case; it may throw or return null for an unknown one
     * @throws IllegalArgumentException if a token is unknown or out of place, the rules are unknown, or an action is
     *     illegal
     */
    @SuppressWarnings("exports")
    public static SeatedGame parse(String text, Function<String, ? extends @Nullable RuleSet> rules) {
        return SeatedText.parse(requireNonNull(text, "text is null"), requireNonNull(rules, "rules is null"));
    }

    /** After the opening, many stones at once. */
    SeatedGame playAll(String cells) {
        return new SeatedGame(rule, trail, game.playAll(cells), passes);
    }

    /**
     * {@return this game with passes allowed or forbidden from now on} At first they are allowed only under
     * {@link Restriction#renjuFouls()}.
     *
     * @param allowed whether a seat may pass once the opening is over and three stones are down
     * @since 2.0
     */
    public SeatedGame withPasses(boolean allowed) {
        return new SeatedGame(rule, trail, game, allowed);
    }

    /** {@return how the game starts} */
    public OpeningRule openingRule() {
        return rule;
    }

    /** {@return who acts next or, once the game is over, who would have} */
    public Seat seatToAct() {
        return trail.stage.steps().isEmpty() ? seatOf(game.board().sideToMove()) : trail.stage.actor();
    }

    /**
     * {@return all that the seat to act may do; nothing once the game is over} No legal action leads to a dead end.
     * Where Swap2 lets the second seat add two stones, or Taraguchi-10 lets X offer ten moves, the first {@code Place}
     * or {@code Offer} makes that choice.
     */
    public List<SeatAction> legalActions() {
        List<SeatAction> actions = new ArrayList<>();
        if (isOpening()) {
            actions.addAll(trail.stage.legalActions());
        } else if (!isOver()) {
            game.board().legalMoves().forEach(cell -> actions.add(new SeatAction.Place(cell)));
            if (canPass()) {
                actions.add(new SeatAction.Pass());
            }
        }
        return Collections.unmodifiableList(actions);
    }

    /**
     * {@return why the seat to act may not do this; empty if it may}
     *
     * @param action any action
     * @since 2.0
     */
    public Optional<Refusal> refusal(SeatAction action) {
        requireNonNull(action, "action is null");
        if (isOver()) {
            return Optional.of(Refusal.GAME_OVER);
        } else if (isOpening()) {
            return trail.stage.refusal(action);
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
        return isOver() ? Duty.NONE : isOpening() ? trail.stage.steps().get(0).kind() : Duty.PLACE;
    }

    /**
     * {@return how many more fifth moves must be offered; 0 unless the duty is {@link Duty#OFFER}}
     *
     * @since 2.0
     */
    public int offersDue() {
        return isOpening() ? trail.stage.offersDue() : 0;
    }

    /**
     * {@return how many of the game's first plies the opening rule has placed}
     *
     * @since 2.0
     */
    public int openingPlies() {
        return trail.stage.game().ply();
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
     * {@return the game after the seat to act has done this} That the request comes from that seat is for you to check.
     *
     * @param action one of {@link #legalActions()}
     * @throws IllegalMoveException if the board itself refuses the cell
     * @throws RefusedException if {@link #refusal} has another reason; the message says who must do what
     */
    public SeatedGame apply(SeatAction action) {
        requireNonNull(action, "action is null");
        if (isOpening()) {
            Stage next = trail.stage.apply(action);
            return new SeatedGame(rule, new Trail(next, action, trail), next.game(), passes);
        } else if (action instanceof SeatAction.Place place) {
            return new SeatedGame(rule, trail, game.play(place.cell()), passes);
        } else if (action instanceof SeatAction.Pass && canPass()) {
            return new SeatedGame(rule, trail, game.pass(), passes);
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
                        ? trail.stage.duty()
                        : seatToAct() + " must place a stone for "
                                + game.board().sideToMove());
    }

    /**
     * {@return the game with a declared ending, which may come in the opening} The colours then stay as they stand. A
     * seat that resigns or runs out of time loses to {@code sideOf(seat.other())}. In the opening, the seat to act need
     * not hold the colour of the next stone.
     *
     * @param outcome the result
     * @throws IllegalArgumentException if its reason is one that {@link Game#end} refuses
     * @throws IllegalStateException if the game is already over
     */
    public SeatedGame end(Outcome outcome) {
        return new SeatedGame(rule, trail, game.end(outcome), passes);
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
        Trail before = trail.before;
        return before == null || back.ply() >= trail.stage.game().ply()
                ? new SeatedGame(rule, trail, back, passes)
                : new SeatedGame(rule, before, before.stage.game(), passes);
    }

    /** {@return whether a swap, an offer or a pick is still to come; false once the game is over} */
    public boolean isOpening() {
        return !trail.stage.steps().isEmpty() && !isOver();
    }

    /**
     * {@return who holds a colour} While {@link #isOpening()}, that can still change.
     *
     * @param side either colour
     */
    public Seat seatOf(Side side) {
        return trail.stage.seatOf(requireNonNull(side, "side is null"));
    }

    /**
     * {@return the colour that a seat holds} While {@link #isOpening()}, that can still change.
     *
     * @param seat either seat
     */
    public Side sideOf(Seat seat) {
        return seatOf(Side.X) == requireNonNull(seat, "seat is null") ? Side.X : Side.O;
    }

    /** {@return the fifth moves that have been offered and await a pick, in the order of their offers} */
    public List<Cell> offers() {
        return trail.stage.offers();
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
        for (Trail link = trail; link != null && link.action != null; link = link.before) {
            actions.add(0, link.action);
        }
        return actions;
    }

    /** {@return the stones placed so far, with the passes and the ending} */
    public Game game() {
        return game;
    }

    /** {@return the seat that has won; empty for an unfinished or drawn game} */
    public Optional<Seat> winner() {
        return game.outcome().flatMap(Outcome::winner).map(this::seatOf);
    }

    @Override
    @SuppressWarnings("exports")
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
     * {@return the whole game as one ASCII line, safe in JSON as it stands} {@link #parse} reads it in this and every
     * later release. The actions are {@link SeatAction}'s tokens, and the rest is as in {@link Game#toString()}:
     *
     * <pre>
     * rules WIDTHxHEIGHT [set-up] opening=rule [passes=yes|no] actions [end=result:reason]
     * </pre>
     *
     * <p>The rule is its constant's name in lower case, with a hyphen for an underscore. Without {@code passes=}, they
     * are allowed under Renju's fouls, and if the text holds one.
     */
    @Override
    @JsonValue
    @SuppressWarnings("exports")
    public String toString() {
        return SeatedText.format(this, passes);
    }

    private record Stored(String text) implements Serializable {
        private static final long serialVersionUID = 0;

        private Object readResolve() {
            return parse(text);
        }
    }

    private Object writeReplace() {
        return new Stored(toString());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a SeatedGame is read from its stored text alone");
    }
}
