package io.github.caro4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Side;
import io.github.caro4j.format.GameRecord;
import io.javalin.Javalin;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@Timeout(180)
class PageIT {
    @TempDir
    Path folder;

    private GameRecord download(Browser browser, String label) throws IOException {
        browser.press(label);
        browser.await(() -> Files.exists(folder.resolve("caro.sgf")));
        return GameRecord.read(folder.resolve("caro.sgf")).get(0);
    }

    @Test
    void aGameAgainstTheComputerNeedsOnlyAStaticHost() throws IOException {
        Javalin host = Browser.staticHost("/public", "/games/caro");
        try (Browser page = new Browser("en", false, folder)) {
            page.driver.get("http://127.0.0.1:" + host.port() + "/games/caro/");
            page.find("#board [value=h8]").sendKeys(Keys.ARROW_RIGHT, Keys.ENTER);
            page.stones(2);
            page.driver.navigate().refresh();
            page.find("[value=i8][data-mark=X]");
            page.press("Undo");
            page.stones(0);
            for (int stones = 0; page.find("#status").getText().equals("Your move"); stones += 2) {
                page.press("Hint");
                page.find("#board .hint").click();
                int replied = stones + 2;
                page.await(() -> page.find("#status").getText().contains("win")
                        || page.find("#board").getDomProperty("innerHTML").split("data-mark", -1).length > replied);
            }
            page.sees("#status", "You win!");
            page.press("Review");
            page.sees("#notice", "Accuracy");
            page.picture("solo");
            assertThat(download(page, "Download SGF").replay().board().winner()).contains(Side.X);

            page.press("New game");
            page.find("[value=friend]").click();
            page.press("Start");
            page.sees("#problem", "No server");
            page.find("[value=solo]").click();
            page.choose("size", "9");
            page.choose("seat", "1");
            page.choose("strength", "20");
            page.press("Start");
            page.stones(1);
            page.sees("#player0", "Computer 20");
        } finally {
            host.stop();
        }
    }

    @Test
    void twoFriendsPlayThroughACrash() throws IOException {
        try (ServerProcess server = new ServerProcess(folder);
                Browser desk = new Browser("en", false, folder);
                Browser phone = new Browser("vi", true, folder)) {
            phone.driver.get(server.url(""));
            phone.stones(0);
            phone.find("#board button");
            phone.press("Ván mới");
            phone.find("[value=friend]").click();
            phone.choose("rules", "renju");
            phone.choose("opening", "SWAP2");
            phone.find("#setup [name=name]").sendKeys("<b>Đen</b>");
            phone.picture("setup");
            phone.press("Bắt đầu");
            desk.driver.get(phone.find("#invite input").getDomProperty("value"));
            desk.sees("#status", "<b>Đen</b> invites");
            desk.find("#join input").sendKeys("White", Keys.ENTER);

            phone.sees("#status", "Đến lượt bạn");
            phone.click("a1");
            int stones = 0;
            for (String cell : List.of("h8", "a2", "i8")) {
                phone.click(cell);
                phone.press("Đánh " + cell);
                phone.stones(++stones);
            }
            desk.press("Take O");
            for (String cell : List.of("a4", "g9", "a6", "g10", "a8")) {
                boolean ofO = stones % 2 == 1;
                (ofO ? desk : phone).sees("#status", ofO ? "Your move" : "Đến lượt bạn");
                (ofO ? desk : phone).click(cell);
                if (!ofO) {
                    phone.click(cell);
                }
                desk.stones(++stones);
            }
            phone.find("[value=g8].forbidden").click();
            phone.sees("#notice", "đôi ba");
            phone.click("j9");
            phone.picture("phone");
            assertThat(phone.driver.executeScript("return document.documentElement.scrollWidth"))
                    .isEqualTo(360L);

            server.close();
            desk.sees("#notice", "Connecting");
            server.start();
            desk.await(() -> desk.driver
                    .executeScript("return document.querySelector('#notice').textContent")
                    .equals(""));
            desk.press("Take back");
            phone.press("Cho đi lại");
            desk.stones(7);
            desk.press("Offer a draw");
            phone.press("Từ chối hòa");
            desk.press("Resign");
            desk.driver.switchTo().alert().accept();
            phone.sees("#status", "Bạn thắng!");
            assertThat(download(desk, "Download SGF").tags()).containsEntry(GameRecord.PLAYER_X, "<b>Đen</b>");
            phone.press("Đấu lại");
            desk.sees("#notice", "wants a rematch");
            desk.press("Rematch");
            desk.stones(0);
            desk.sees("#status", "Your move");
        }
    }

    @Test
    void thePageIsUnderAMegabyteGzipped() throws Exception {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (var jar = java.nio.file.FileSystems.newFileSystem(Path.of("../target/caro-web.jar"));
                Stream<Path> files = Files.list(jar.getPath("public"));
                OutputStream out = new GZIPOutputStream(zipped)) {
            for (Path file : files.toList()) {
                Files.copy(file, out);
            }
        }
        assertThat(zipped.size()).isBetween(100_000, 1_000_000);
    }
}
