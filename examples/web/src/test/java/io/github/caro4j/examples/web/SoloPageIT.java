package io.github.caro4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Side;
import io.github.caro4j.examples.web.Browser.Kind;
import io.github.caro4j.format.GameRecord;
import io.javalin.Javalin;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;

/** Games against the computer, on a static host. */
@Timeout(300)
class SoloPageIT {
    /** X has an open three, which O has ignored. */
    private static final String WINNING = "freestyle 15x15 opening=none h8 a1 i8 o1 j8 a15";

    private final Javalin host = Browser.staticHost("/public", "/games/caro");
    private final String url = "http://127.0.0.1:" + host.port() + "/games/caro/";

    @AfterEach
    void stop() {
        host.stop();
    }

    private static void winByHints(Browser page) {
        for (int stones = 6; !page.text("#status").contains("win"); stones += 2) {
            page.click("#hint");
            page.play(page.find("#board .hint").getDomProperty("value"));
            int answered = stones + 2;
            page.await(() -> page.text("#status").contains("win") || page.count("[data-mark]") == answered);
        }
        page.sees("#status", "You win! X wins with 5 in a row");
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void everyBrowserLoadsThePageEveryTimeAndPlays(Kind kind) {
        try (Browser page = Browser.of(kind)) {
            for (int load = 0; load < 5; load++) {
                page.open(url);
            }
            page.find("#board [value=h8]").sendKeys(Keys.ARROW_RIGHT, Keys.ENTER);
            page.stones(2);
            page.open(url);
            page.find("[value=i8][data-mark=X]");
            page.click("#undo");
            page.stones(0);
            page.openSaved(url, WINNING);
            winByHints(page);
            page.click("#review");
            page.sees("#notice", "Accuracy");
        }
    }

    @Test
    void hintsAndTheReviewGiveReasonsOnASmallPhone(@TempDir Path folder) throws IOException {
        try (Browser page = Browser.phone("en")) {
            page.openSaved(url, WINNING);
            page.checkLayout("solo");
            page.click("#hint");
            page.sees("#notice", "open four");
            assertThat(page.count("#lines line.X")).isOne();
            page.checkLayout("hint");
            winByHints(page);
            int stones = page.count("[data-mark]");
            page.click("#review");
            page.sees("#notice", "Accuracy");
            page.checkLayout("review");
            do {
                page.click("#next");
            } while (!page.text("#notice").startsWith("a15"));
            page.sees("#notice", "Does not block the open three h8-j8");
            assertThat(page.count("#lines line.X")).isOne();
            page.stones(6);
            page.checkLayout("mistake");
            page.click("#final");
            page.stones(stones);

            for (String button : List.of("#again", "#undo")) {
                page.click(button);
                page.click("#no");
                page.sees("#status", "You win!");
            }
            page.devTools(
                    "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
            page.click("#info");
            page.click("#sgf");
            page.await(() -> Files.exists(folder.resolve("caro.sgf")));
            GameRecord record = GameRecord.read(folder.resolve("caro.sgf")).get(0);
            assertThat(record.replay().board().winner()).contains(Side.X);
            page.click("#about .primary");
            page.click("#again");
            // The second tap of a double tap on the answer must not reach the cell that lies under the dialog.
            assertThat(page.driver.executeScript("""
                            const { x, y } = yes.getBoundingClientRect();
                            yes.click();
                            return document.elementFromPoint(x + 9, y + 9).tagName;""")).isEqualTo("HTML");
            page.stones(1);
            page.sees("#player0", "Computer");
            page.checkLayout("again");
        }
    }

    @Test
    void aBlockedFiveIsExplainedAndItsStonesShowInHighContrast() throws IOException {
        try (Browser page = Browser.phone("en")) {
            page.openSaved(url, "caro 15x15 opening=none e8 d8 f8 j8 g8 a1 h8 o15");
            page.play("i8");
            page.stones(10);
            page.sees("#notice", "e8-i8 do not win, because both ends are blocked");
            assertThat(page.count("#lines line")).isOne();
            page.devTools(
                    "Emulation.setEmulatedMedia",
                    Map.of("features", List.of(Map.of("name", "forced-colors", "value", "active"))));
            page.checkLayout("contrast");
            byte[] png = page.find("[value=e8]").getScreenshotAs(OutputType.BYTES);
            BufferedImage cell = ImageIO.read(new ByteArrayInputStream(png));
            // The arm of an X passes through this point, which the drawn line does not cover.
            int arm = cell.getRGB(cell.getWidth() / 3, cell.getHeight() / 3);
            assertThat(arm).isNotEqualTo(cell.getRGB(cell.getWidth() / 2, cell.getHeight() / 5));
        }
    }

    @Test
    void withoutStorageOrNetworkAPlayerCanStillStartAndPlay() {
        try (Browser page = Browser.phone("en")) {
            page.blockStorage();
            page.open(url);
            page.sees("#notice", "does not let the page save");
            page.play("h8");
            page.stones(2);
            page.driver.navigate().refresh();
            page.stones(2);
            page.click("#new");
            page.click("[value=friend]");
            page.sees("#problem", "no server");
            assertThat(page.count("#start:disabled")).isOne();

            host.stop();
            page.click("[value=solo]");
            page.choose("rules", "own");
            page.find("[name=own]").sendKeys("six:6up");
            page.sees("#problem", "The computer cannot play this rule");
            page.find("[name=own]").sendKeys("!");
            page.sees("#problem", "cannot be read");
            page.choose("rules", "open-four:4-open-open:5up");
            page.sees("#meaning", "exactly 4 stones");
            page.choose("size", "30");
            page.choose("walls", "10");
            page.agree("#start");
            page.stones(0);
            assertThat(page.count("#board .wall")).isEqualTo(10);
            // The script undoes the move before the worker can answer, so the worker is always cancelled.
            page.driver.executeScript(
                    "document.querySelector('[value=p16]').click(); document.querySelector('#confirm').click(); undo.click()");
            page.stones(0);
            page.play("p16");
            page.stones(2);
        }
    }

    @Test
    void aGameThatRelease2SavedOpensAndAnUnreadableOneIsSetAside() throws IOException {
        try (Browser page = Browser.of(Kind.CHROMIUM)) {
            page.open(url);
            page.driver.executeScript(
                    "Object.assign(localStorage, JSON.parse(arguments[0]))",
                    Files.readString(Path.of("src/test/resources/2.0.0/local-storage.json")));
            page.open(url);
            page.stones(5);
            page.find("[value=m13][data-mark=O]");
            page.sees("#player0", "Strength 5");
            page.play("a13");
            page.stones(7);
            page.click("#new");
            assertThat(page.find("[name=rules]").getDomProperty("value")).isEqualTo("renju");

            for (String junk : List.of("{", "null", "{\"game\":\"caro 15x15 h8 h8\",\"strength\":3,\"seat\":0}")) {
                page.driver.executeScript(
                        "for (const key of ['solo', 'setup']) localStorage.setItem('caro.' + key, arguments[0])", junk);
                page.open(url);
                page.sees("#notice", "could not be read");
                assertThat(page.driver.executeScript("return localStorage.getItem('caro.solo.unreadable')"))
                        .isEqualTo(junk);
            }
            page.play("h8");
            page.stones(2);
        }
    }

    @Test
    void aVisitorIsToldWhyThereIsNoGameYet() {
        try (Browser page = Browser.of(Kind.CHROMIUM)) {
            page.open(url + "?room=1");
            page.sees("#status", "no server");
            page.beforeEachPage("window.fetch = () => new Promise((resolve, reject) => window.fail = reject)");
            page.driver.get(url);
            page.sees("#loading", "Loading");
            page.driver.executeScript("fail(new TypeError())");
            page.sees("#failed", "could not be loaded");
            page.beforeEachPage("WebAssembly.validate = () => false");
            page.driver.get(url);
            page.sees("#unsupported", "Chrome 137, Safari 18.4");
        }
    }

    @Test
    void thePageIsUnderAMegabyteGzipped() throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (var jar = FileSystems.newFileSystem(Path.of("../target/caro-web.jar"));
                Stream<Path> files = Files.list(jar.getPath("public"));
                OutputStream out = new GZIPOutputStream(zipped)) {
            for (Path file : files.toList()) {
                Files.copy(file, out);
            }
        }
        assertThat(zipped.size()).isBetween(100_000, 1_000_000);
    }
}
