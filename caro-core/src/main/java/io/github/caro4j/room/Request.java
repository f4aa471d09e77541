package io.github.caro4j.room;

/**
 * What one seat can ask the other seat to agree to. Later releases may add constants.
 *
 * @since 2.0
 */
public enum Request {
    /**
     * An offer of a draw. It stays open until the other seat answers or acts, or a move is taken back. If the other
     * seat also offers a draw, the game is drawn. A seat must act before it may offer again.
     */
    DRAW,
    /**
     * A request to undo the asker's last turn, and the reply to it if there is one. The request ends when either seat
     * acts. A seat may ask once for each state of the board, so it may ask again after any action or take-back.
     */
    TAKE_BACK
}
