package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import io.github.caro4j.study.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A text that is given to the wrong parse method gets a message that names the right one. */
class WrongKindOfTextTest {
    private static final Map<String, String> READER_OF_TEXT = new TreeMap<>(Map.of(
            "caro 15x15 h8 i9",
            "Game.parse",
            "caro 15x15 opening=swap2 h8",
            "SeatedGame.parse",
            "caro 9x9 opening=none e4 clock=60+1 version=0 since=0 banks=60000/60000 .",
            "Room.parse",
            "caro 9x9 x=a1,b1,c1,d1 solution=e1 difficulty=1",
            "Puzzle.parse",
            Board.empty(RuleSet.CARO, 5).play(2, 2).toString(),
            "Board.parse",
            "(;GM[4]SZ[15];B[hh])",
            "GameRecord.parse",
            "Piskvorky 15x15, 11:11, 0\n8,8,0\n",
            "GameRecord.parse",
            "1. h8 i9 2. j10",
            "GameRecord.parse",
            "h8 i9 h9",
            "Cell.parseAll",
            "300+5",
            "TimeControl.parse"));

    private static final Map<String, Consumer<String>> READERS = new TreeMap<>(Map.of(
            "Game.parse",
            Game::parse,
            "SeatedGame.parse",
            SeatedGame::parse,
            "Room.parse",
            Room::parse,
            "Puzzle.parse",
            Puzzle::parse,
            "Board.parse",
            text -> Board.parse(RuleSet.CARO, text),
            "Cell.parse",
            Cell::parse,
            "Cell.parseAll",
            Cell::parseAll,
            "SeatAction.parse",
            SeatAction::parse,
            "TimeControl.parse",
            TimeControl::parse,
            "RuleSet.named",
            RuleSet::named));

    static List<Arguments> mistakes() {
        List<Arguments> mistakes = new ArrayList<>();
        READER_OF_TEXT.forEach((text, right) -> READERS.keySet().stream()
                .filter(wrong -> !wrong.equals(right))
                .forEach(wrong -> mistakes.add(Arguments.of(wrong, right, text))));
        return mistakes;
    }

    @ParameterizedTest(name = "{0} points to {1}")
    @MethodSource("mistakes")
    void theMessageNamesTheRightMethod(String wrong, String right, String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> READERS.get(wrong).accept(text))
                .withMessageContaining("read it with " + right);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            caro 9x9 x=a1 solution=e1              | a game record; it looks like a puzzle, so read it with Puzzle.parse
            caro 9x9 opening=none e4 clock=60+1 .  | a game record; it looks like a room, so read it with Room.parse
            """)
    void aRecordsReaderQuotesTheUsersTextAndAdvisesOnce(String text, String rest) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameRecord.parse(text))
                .withMessage("line 1: \"" + text + "\" is not " + rest);
    }

    @Test
    void aRecordsReaderDoesNotShowItsPlaceholderRules() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameRecord.parse("caro 9x9 opening="))
                .withMessageContaining("is not a seated game")
                .withMessageNotContaining("unjudged");
    }

    @Test
    void aDamagedTextOfTheRightKindKeepsItsOwnError() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.parse("caro 15x15 h8 h8"))
                .isInstanceOf(IllegalMoveException.class)
                .withMessageNotContaining("read it with");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Puzzle.parse("caro 9x9 solution=e1"))
                .withMessageNotContaining("read it with");
    }
}
