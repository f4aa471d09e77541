package io.github.caro4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.RefusedException;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Threat;
import io.github.caro4j.engine.Threats;
import io.github.caro4j.picture.Picture;
import io.github.caro4j.text.Phrases;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Scanner;
import javax.imageio.ImageIO;

/**
 * The core of a chat bot that plays Caro. A move arrives as text, and the answer is a sentence and a PNG picture.
 *
 * <p>The bot keeps nothing between messages. A server stores one line of text for each chat, and may call
 * {@link #answer} from many threads at once. The library JSVG ({@code com.github.weisj:jsvg}) turns SVG into pixels.
 */
public final class ChatBot {
    static final String NEW_GAME = "caro 15x15";
    private static final Phrases PHRASES = Phrases.in(Locale.ENGLISH);

    /** The server sends the text and the picture to the chat, and stores the game for the chat's next message. */
    @SuppressWarnings("ArrayRecordComponent")
    record Reply(String game, String text, byte[] png) {}

    private ChatBot() {}

    static Reply answer(String storedGame, String message) throws IOException {
        Game game = Game.parse(storedGame);
        try {
            game = game.play(Cell.parse(message.strip()));
        } catch (RefusedException e) {
            return reply(game, PHRASES.of(e.refusal()));
        } catch (IllegalArgumentException notACell) {
            return reply(game, "Send your move as a column and a row, such as h8.");
        }
        if (game.isOver()) {
            return reply(game, "");
        }
        // Up to strength 15, making a new engine for each move costs no more than keeping one.
        Cell move = Engine.builder().strength(8).build().choose(game.board());
        return reply(game.play(move), "I play " + move + ". " + PHRASES.of(Explanation.of(game.board(), move)));
    }

    private static Reply reply(Game game, String text) throws IOException {
        Picture picture = Picture.of(game);
        for (Threat threat : Threats.of(game.board()).standing(Side.O)) {
            picture = picture.withLine(threat.stones());
        }
        String ending = game.outcome()
                .map(end -> " " + PHRASES.of(end) + " Send a move to play again.")
                .orElse("");
        return new Reply(game.isOver() ? NEW_GAME : game.toString(), (text + ending).strip(), png(picture));
    }

    private static byte[] png(Picture picture) throws IOException {
        var source = new ByteArrayInputStream(picture.toSvg().getBytes(UTF_8));
        SVGDocument svg = requireNonNull(new SVGLoader().load(source, null, LoaderContext.createDefault()));
        var image = new BufferedImage((int) svg.size().width, (int) svg.size().height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        svg.render(null, g);
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    /** The terminal takes the place of the chat here. Type one move on each line. */
    public static void main(String[] args) throws IOException {
        Path file = Files.createTempFile("caro", ".png");
        String game = NEW_GAME;
        for (Scanner chat = new Scanner(System.in, UTF_8); chat.hasNextLine(); ) {
            Reply reply = answer(game, chat.nextLine());
            game = reply.game();
            System.out.println(reply.text() + " [" + Files.write(file, reply.png()) + "]");
        }
    }
}
