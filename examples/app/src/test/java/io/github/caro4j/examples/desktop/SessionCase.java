package io.github.caro4j.examples.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Cell;
import io.github.caro4j.RuleSet;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.OpenedRecord;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.desktop.storage.Recovery;
import io.github.caro4j.examples.desktop.text.Commentary;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.room.TimeControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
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

    Instant now = Instant.EPOCH;
    Session session;
    GameModel model;
    Commentary commentary;

    @BeforeEach
    void start() {
        Settings settings = new Settings(folder);
        twoPeople(RuleSet.CARO, OpeningRule.NONE, "none").keepIn(settings);
        session = new Session(settings, () -> now, events::add, failures::add);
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

    void waitFor(int seconds) {
        now = now.plusSeconds(seconds);
        session.clocks.tick(false);
    }

    void click(String cells) {
        Cell.parseAll(cells).forEach(session::click);
    }

    void open(String text) {
        GameRecord record = GameRecord.parse(text).get(0);
        OpenedRecord.of(record, record.rules().orElse(RuleSet.CARO)).openIn(session, null, false);
    }

    String sgf() {
        return model.document().record().format(Format.SGF).replace("\n", "");
    }

    /** Gives the copy the name of a process that is gone, and starts a new session that finds it. */
    Recovery crashAndRestore(Recovery recovery) throws IOException {
        recovery.flush();
        Files.move(
                copies().get(0),
                folder.resolve("unsaved-" + ProcessHandle.current().pid() + "-1"));
        start();
        Recovery next = new Recovery(session, folder, failures::add);
        assertThat(next.restore()).isTrue();
        return next;
    }

    List<Path> copies() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().startsWith("unsaved"))
                    .toList();
        }
    }

    void runUntil(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            Runnable event = events.poll(30, TimeUnit.SECONDS);
            assertThat(event).as("an answer from the computer").isNotNull();
            event.run();
        }
    }
}
