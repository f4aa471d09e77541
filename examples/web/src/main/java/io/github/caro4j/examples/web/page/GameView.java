package io.github.caro4j.examples.web.page;

import io.github.caro4j.Board;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Refusal;
import io.github.caro4j.Side;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.jso.JSExport;

/**
 * A game in the types that the page's scripts can use. The seats are 0 and 1. Cells and enum constants are given by
 * their names, and an empty string stands for no value.
 */
public final class GameView {
    static final List<Seat> SEATS = List.of(Seat.FIRST, Seat.SECOND);

    private final SeatedGame seated;
    private final Board board;

    GameView(SeatedGame seated) {
        this.seated = seated;
        this.board = seated.game().board();
    }

    private static String[] names(Stream<?> values) {
        return values.map(Object::toString).toArray(String[]::new);
    }

    @JSExport
    public String text() {
        return seated.toString();
    }

    @JSExport
    public String rules() {
        return board.rules().name();
    }

    @JSExport
    public int size() {
        return board.width();
    }

    /** Returns the cell of each move, for X and O in turn. A pass is an empty string. */
    @JSExport
    public String[] plies() {
        return names(seated.game().history().plies().stream().map(ply -> ply instanceof Move move ? move.cell() : ""));
    }

    @JSExport
    public String[] offers() {
        return names(seated.offers().stream());
    }

    @JSExport
    public String[] legalActions() {
        return names(seated.legalActions().stream());
    }

    @JSExport
    public int actionCount() {
        return seated.actions().size();
    }

    @JSExport
    public String duty() {
        return seated.duty().name();
    }

    @JSExport
    public int seatToAct() {
        return SEATS.indexOf(seated.seatToAct());
    }

    @JSExport
    public int seatOfX() {
        return SEATS.indexOf(seated.seatOf(Side.X));
    }

    @JSExport
    public int winner() {
        return seated.winner().map(SEATS::indexOf).orElse(-1);
    }

    @JSExport
    public String ending() {
        return seated.game().outcome().map(outcome -> outcome.reason().name()).orElse("");
    }

    @JSExport
    public String[] winningLine() {
        return names(seated.game().outcome().map(Outcome::line).orElse(List.of()).stream());
    }

    @JSExport
    public String refusal(String action) {
        return seated.refusal(SeatAction.parse(action)).map(Refusal::name).orElse("");
    }

    @JSExport
    public GameView apply(String action) {
        return new GameView(seated.apply(SeatAction.parse(action)));
    }

    @JSExport
    public GameView undo() {
        return new GameView(seated.undo());
    }

    @JSExport
    public String sgf(String x, String o) {
        return sgf(GameRecord.of(seated), x, o);
    }

    static String sgf(GameRecord record, String x, String o) {
        return record.withTag(GameRecord.PLAYER_X, x)
                .withTag(GameRecord.PLAYER_O, o)
                .format(Format.SGF);
    }
}
