package io.github.caro4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Game;
import io.github.caro4j.Refusal;
import io.github.caro4j.text.Phrases;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChatBotTest {
    private static final String ONE_PAIR = "caro 15x15 h8 i9";

    @Test
    void aMoveGetsAnAnswerWithItsReasonAndAPicture() throws IOException {
        String game = "caro 15x15 h8 g8 i8 a1 j8 a15";
        ChatBot.Reply reply = ChatBot.answer(game, " K8\n");
        assertThat(reply.game()).matches(game + " k8 [lm]8");
        assertThat(reply.text()).matches("I play [lm]8. Blocks the four h8-k8.*");
        BufferedImage after = ImageIO.read(new ByteArrayInputStream(reply.png()));
        assertThat(after.getWidth()).isGreaterThan(300);
        assertThat(reply.png()).isNotEqualTo(ChatBot.answer(game, "?").png());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "hello @everyone", "h9 h10"})
    void aMessageThatIsNoMoveChangesNothing(String message) throws IOException {
        ChatBot.Reply reply = ChatBot.answer(ONE_PAIR, message);
        assertThat(reply.game()).isEqualTo(ONE_PAIR);
        assertThat(reply.text()).isEqualTo("Send your move as a column and a row, such as h8.");
    }

    @Test
    void aRefusedMoveIsExplained() throws IOException {
        Phrases phrases = Phrases.in(Locale.ENGLISH);
        assertThat(ChatBot.answer(ONE_PAIR, "i9").text()).isEqualTo(phrases.of(Refusal.OCCUPIED));
        assertThat(ChatBot.answer(ONE_PAIR, "z99").text()).isEqualTo(phrases.of(Refusal.OFF_BOARD));
    }

    @Test
    void afterEitherSideWinsANewGameStarts() throws IOException {
        String fours = "caro 15x15 d4 d8 e4 e8 f4 f8 g4 g8";
        for (String move : new String[] {"h4", "a1"}) {
            ChatBot.Reply reply = ChatBot.answer(fours, move);
            assertThat(reply.text()).contains(move.equals("h4") ? "X wins" : "O wins");
            assertThat(Game.parse(reply.game()).ply()).isZero();
        }
    }
}
