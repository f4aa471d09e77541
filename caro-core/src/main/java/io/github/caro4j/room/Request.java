package io.github.caro4j.room;

/**
 * What a seat can ask of the other. Later releases may add constants.
 *
 * @since 2.0
 */
public enum Request {
    /** A draw. The offer stands until the other seat answers or acts, and offering one in return accepts it. */
    DRAW,
    /** To take back the asker's last turn and any reply. The request lapses at any action. */
    TAKE_BACK
}
