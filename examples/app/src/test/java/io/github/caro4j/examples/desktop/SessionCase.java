package io.github.caro4j.examples.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.examples.desktop.model.Document;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.text.Commentary;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A session with no window. */
abstract class SessionCase {
    /** Stands for the event thread: what the computer has to say waits here until the test runs it. */
    final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();

    @TempDir
    Path folder;

    Session session;
    GameModel model;
    Commentary commentary;

    @BeforeEach
    void start() {
        session = new Session(Document.of(Game.start(RuleSet.CARO, 15)), new Settings(folder), events::add);
        session.speak(Locale.FRENCH);
        model = session.model;
        commentary = new Commentary(session);
    }

    @AfterEach
    void stop() {
        session.stop();
    }

    void click(String cells) {
        Cell.parseAll(cells).forEach(session::click);
    }

    void open(String text) {
        GameRecord record = GameRecord.parse(text).get(0);
        model.open(Document.opened(record, record.rules().orElse(RuleSet.CARO)), null, false);
    }

    String sgf() {
        return model.document().record().format(Format.SGF).replace("\n", "");
    }

    void runUntil(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            Runnable event = events.poll(30, TimeUnit.SECONDS);
            assertThat(event).as("an answer from the computer").isNotNull();
            event.run();
        }
    }
}
