package io.github.caro4j.opening;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game between two seats, from the first stone to the end, in which an {@link OpeningRule} decides who holds which
 * colour. Ask {@link #seatToAct()} for one of the {@link #legalActions()}, and {@link #apply} it.
 *
 * <p>An immutable value: games are equal when their rules and all that {@link #toString()} holds are.
 *
 * @since 1.1
 */
public final class SeatedGame {
    private static final int STONES_BEFORE_A_PASS = 6;
    private static final String OPENING = "opening=";
    private static final String END = "end=";

    /** The opening's actions, newest first, each with the stage that it led to. */
    private record Trail(
            Stage stage,
            @Nullable SeatAction action,
            @Nullable Trail before) {}

    private final OpeningRule rule;
    private final Trail trail;

    /** The newest stage's game, and all that has happened since the opening. */
    private final Game game;

    private SeatedGame(OpeningRule rule, Trail trail, Game game) {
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
        Game game = Game.start(rules, size);
        Stage stage = Stage.start(requireNonNull(opening, "opening is null"), game);
        int square = opening.steps.stream()
                .filter(Step::isTiedToCentre)
                .mapToInt(Step::square)
                .max()
                .orElse(0);
        if (size < square || !stage.canGoThrough()) {
            throw new IllegalArgumentException(
                    opening + " cannot be played on " + size + "x" + size + " under " + rules + ": "
                            + (size < square
                                    ? "it needs at least " + square + "x" + square
                                    : "no legal stones lead to its end"));
        }
        return new SeatedGame(opening, new Trail(stage, null, null), game);
    }

    /**
     * {@return the game that {@link #toString()} wrote} Letter case and the amount of white space do not matter.
     *
     * @param text such as {@code standard 15x15 opening=swap2 h8 i9 f9 take=o}
     * @throws IllegalArgumentException if a token is unknown or out of place, {@link RuleSet#named} does not know the
     *     rules, or an action is illegal
     */
    public static SeatedGame parse(String text) {
        return parse(text, RuleSet::named);
    }

    /**
     * {@return the game that {@link #toString()} wrote, perhaps under rules of your own}
     *
     * @param text such as {@code house 15x15 opening=swap h8}
     * @param rules finds the rule set for the whole name, in lower case; it may throw or return null for an unknown one
     * @throws IllegalArgumentException if a token is unknown or out of place, the rules are unknown, or an action is illegal
     */
    @SuppressWarnings("exports")
    public static SeatedGame parse(String text, Function<String, ? extends @Nullable RuleSet> rules) {
        requireNonNull(rules, "rules is null");
        Words words = new Words(requireNonNull(text, "text is null"));
        String header = words.next() + " " + words.next();
        String opening = words.valueOf(OPENING)
                .orElseThrow(() -> new IllegalArgumentException(Text.quote(text)
                        + " is not a seated game: expected the rules, the size and the opening,"
                        + " as in \"standard 15x15 opening=swap2 h8\""));
        Board empty = Game.parse(header, rules).board();
        if (empty.width() != empty.height()) {
            throw new IllegalArgumentException(
                    "a seated game needs a square board, not " + empty.width() + "x" + empty.height());
        }
        SeatedGame seated = start(named(opening), empty.rules(), empty.width());
        while (!words.peek().isEmpty()) {
            seated = seated.read(words.next());
        }
        return seated;
    }

    private static OpeningRule named(String token) {
        return Stream.of(OpeningRule.values())
                .filter(rule -> rule.token().equals(token))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("unknown opening " + Text.quote(token) + ": the openings are "
                                + Stream.of(OpeningRule.values())
                                        .map(OpeningRule::token)
                                        .collect(Collectors.joining(", "))));
    }

    private SeatedGame read(String token) {
        if (token.startsWith(END)) {
            return new SeatedGame(
                    rule,
                    trail,
                    Game.parse(game + " " + token, name -> game.board().rules()));
        }
        SeatAction action;
        try {
            action = SeatAction.parse(token);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(e.getMessage() + "; " + duty(), e);
        }
        return apply(action);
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
     * {@return all that the seat to act may do; nothing once the game is over} No legal action leads to a dead end. Where
     * Swap2 lets the second seat add two stones, or Taraguchi-10 lets X offer ten moves, the first {@code Place} or
     * {@code Offer} makes that choice.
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

    private boolean canPass() {
        return game.board().stoneCount() >= STONES_BEFORE_A_PASS && game.canPass();
    }

    private boolean isOver() {
        return game.outcome().isPresent();
    }

    /**
     * {@return the game after the seat to act has done this} That the request comes from that seat is for you to check.
     *
     * @param action one of {@link #legalActions()}
     * @throws IllegalMoveException if the board itself refuses the cell
     * @throws IllegalArgumentException if the action is illegal for another reason; the message says who must do what
     */
    public SeatedGame apply(SeatAction action) {
        requireNonNull(action, "action is null");
        if (isOpening()) {
            Stage next = trail.stage.apply(action);
            return new SeatedGame(rule, new Trail(next, action, trail), next.game());
        } else if (action instanceof SeatAction.Place place) {
            return new SeatedGame(rule, trail, game.play(place.cell()));
        } else if (action instanceof SeatAction.Pass && canPass()) {
            return new SeatedGame(rule, trail, game.pass());
        }
        boolean tooEarly = action instanceof SeatAction.Pass && !isOver();
        throw new IllegalArgumentException(
                action + " is not allowed" + (tooEarly ? " before six stones are down: " : ": ") + duty());
    }

    private String duty() {
        return game.outcome()
                .map(outcome -> "the game is over (" + outcome + ")")
                .orElseGet(() -> isOpening()
                        ? trail.stage.duty()
                        : seatToAct() + " must place a stone for "
                                + game.board().sideToMove());
    }

    /**
     * {@return the game with a declared ending, which may come in the opening} The colours then stay as they stand. A
     * seat that resigns or runs out of time loses to {@code sideOf(seat.other())}. In the opening, the seat to act need not
     * hold the colour of the next stone.
     *
     * @param outcome the result
     * @throws IllegalArgumentException if its reason is one that {@link Game#end} refuses
     * @throws IllegalStateException if the game is already over
     */
    public SeatedGame end(Outcome outcome) {
        return new SeatedGame(rule, trail, game.end(outcome));
    }

    /** {@return whether there is an action or a declared ending to take back} */
    public boolean canUndo() {
        return game.canUndo();
    }

    /**
     * {@return the game without its declared ending if it has one, and otherwise without its last action} There is no redo.
     *
     * @throws IllegalStateException if there is nothing to undo
     */
    public SeatedGame undo() {
        Game back = game.undo().withoutUndone();
        Trail before = trail.before;
        return before == null || back.ply() >= trail.stage.game().ply()
                ? new SeatedGame(rule, trail, back)
                : new SeatedGame(rule, before, before.stage.game());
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
        List<SeatAction> actions = new ArrayList<>();
        for (Trail link = trail; link != null && link.action != null; link = link.before) {
            actions.add(0, link.action);
        }
        for (Ply ply : game.history().plies().subList(trail.stage.game().ply(), game.ply())) {
            actions.add(ply instanceof Move move ? new SeatAction.Place(move.cell()) : new SeatAction.Pass());
        }
        return Collections.unmodifiableList(actions);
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
                && game.equals(that.game)
                && actions().equals(that.actions());
    }

    @Override
    public int hashCode() {
        return Objects.hash(rule, game, actions());
    }

    /**
     * {@return the whole game as one ASCII line, safe in JSON as it stands} {@link #parse} reads it in this and every
     * later release. The actions are {@link SeatAction}'s tokens, and the rest is as in {@link Game#toString()}:
     *
     * <pre>
     * rules SIZExSIZE opening=rule actions [end=result:reason]
     * </pre>
     *
     * <p>The rule is its constant's name in lower case, with a hyphen for an underscore.
     */
    @Override
    public String toString() {
        String[] plain = game.toString().split(" ", -1);
        StringJoiner text = new StringJoiner(" ").add(plain[0]).add(plain[1]).add(OPENING + rule.token());
        actions().forEach(action -> text.add(action.toString()));
        String last = plain[plain.length - 1];
        return (last.startsWith(END) ? text.add(last) : text).toString();
    }
}
