package io.github.caro4j.examples.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Cell;
import io.github.caro4j.RuleSet;
import io.github.caro4j.examples.desktop.model.Document;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.desktop.text.Commentary;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.room.TimeControl;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    final List<Throwable> failures = new ArrayList<>();

    @TempDir
    Path folder;

    Session session;
    GameModel model;
    Commentary commentary;

    @BeforeEach
    void start() {
        Settings settings = new Settings(folder);
        twoPeople(RuleSet.CARO, OpeningRule.NONE, "none").keepIn(settings);
        session = new Session(settings, events::add, failures::add);
        session.setLanguage(Locale.FRENCH);
        model = session.model;
        commentary = new Commentary(session);
    }

    @AfterEach
    void stop() {
        session.stop();
        assertThat(failures).isEmpty();
    }

    static Setup twoPeople(RuleSet rules, OpeningRule opening, String clock) {
        return new Setup(rules, opening, 15, 15, 0, null, TimeControl.parse(clock));
    }

    void click(String cells) {
        Cell.parseAll(cells).forEach(session::click);
    }

    void open(String text) {
        GameRecord record = GameRecord.parse(text).get(0);
        session.open(Document.opened(record, record.rules().orElse(RuleSet.CARO)), null, false);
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
