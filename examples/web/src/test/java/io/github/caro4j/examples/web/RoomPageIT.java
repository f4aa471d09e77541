package io.github.caro4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.examples.web.Browser.Kind;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;

/** Games between friends, in real browsers and against the server's jar. */
@Timeout(300)
class RoomPageIT {
    @TempDir
    Path folder;

    private static String invite(Browser host, String name, String rules, String opening) {
        host.click("#new");
        host.click("[value=friend]");
        host.choose("rules", rules);
        host.choose("opening", opening);
        host.find("#setup [name=name]").sendKeys(name);
        host.click("#start");
        return host.find("#invite input").getDomProperty("value");
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void twoFriendsPlayThroughACrash(Kind kind) throws IOException {
        try (ServerProcess server = new ServerProcess(folder);
                Browser desk = Browser.of(kind);
                Browser phone = Browser.phone("vi")) {
            phone.open(server.url(""));
            String link = invite(phone, "<b>Đen</b>", "renju", "SWAP2");
            phone.checkLayout("invite");
            phone.driver.get("about:blank");
            desk.open(link);
            desk.sees("#status", "<b>Đen</b> invites");
            desk.find("#join input").sendKeys("White", Keys.ENTER);
            desk.sees("#notice", "<b>Đen</b> is not connected");
            desk.sees("#player1", "You");
            phone.open(link);
            desk.sees("#player0", "Connected");

            phone.sees("#status", "Đến lượt bạn");
            phone.checkLayout("first-stone");
            int stones = 0;
            for (String cell : List.of("h8", "a2", "i8")) {
                phone.play(cell);
                phone.stones(++stones);
            }
            desk.sees("#status", "Choose your side");
            desk.checkLayout("desk-choice");
            desk.click("#takeO");
            phone.sees("#notice", "Bạn cầm X");
            desk.sees("#notice", "You play O");
            for (String cell : List.of("a4", "g9", "a6", "g10")) {
                (stones % 2 == 1 ? desk : phone).play(cell);
                desk.stones(++stones);
                phone.stones(stones);
            }
            desk.find("[value=g8].foulX");
            desk.agree("#pass");
            phone.sees("#notice", "O đã bỏ lượt");
            phone.tap("g8");
            phone.sees("#notice", "g8-i8");
            assertThat(phone.count("#lines line.X")).isEqualTo(2);
            phone.checkLayout("foul");

            server.close();
            desk.sees("#notice", "No connection");
            server.start();
            desk.sees("#player0", "Connected");
            desk.agree("#TAKE_BACK");
            phone.sees("#TAKE_BACK", "Trả lời");
            phone.checkLayout("request");
            phone.agree("#TAKE_BACK");
            desk.sees("#notice", "taken back");
            desk.agree("#DRAW");
            phone.click("#DRAW.primary");
            phone.click("#no");
            desk.sees("#notice", "The draw was declined");
            desk.agree("#resign");
            phone.sees("#status", "Bạn thắng!");
            phone.checkLayout("won");
            phone.devTools(
                    "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
            phone.click("#info");
            phone.click("#sgf");
            phone.await(() -> Files.exists(folder.resolve("caro.sgf")));
            assertThat(GameRecord.read(folder.resolve("caro.sgf")).get(0).tags())
                    .containsEntry(GameRecord.PLAYER_X, "<b>Đen</b>");
            phone.click("#about .primary");

            phone.agree("#rematch");
            desk.sees("#notice", "wants a rematch");
            desk.agree("#rematch");
            desk.sees("#status", "Place the first of three stones");
            desk.agree("#abort");
            desk.sees("#status", "called off");
            assertThat(desk.text("#messages")).doesNotContainIgnoringCase("draw");
            desk.checkLayout("desk-aborted");
        }
    }

    @Test
    void theRenjuOpeningsSayWhatToDo() throws Exception {
        try (ServerProcess server = new ServerProcess(folder);
                Browser phone = Browser.phone("en")) {
            List<Client> players = server.game("renju", "SOOSYRV_8", "none");
            Client.play(players, "h8 h9 j10 take=o g9");
            phone.openAs(players.get(1).token, server.url(""), players.get(1).id);
            phone.sees("#status", "from 1 to 8");
            assertThat(phone.text("#confirm")).isEmpty();
            phone.checkLayout("declare");
            new Select(phone.find("#declare")).selectByVisibleText("3");
            phone.click("#confirm");
            phone.sees("#notice", "fifth stone: 3");
            phone.openAs(players.get(0).token, server.url(""), players.get(0).id);
            phone.sees("#status", "3 in all");
            phone.checkLayout("declared");
            phone.click("#takeX");
            phone.sees("#status", "Offer move 1 of 3");
            phone.play("i8");
            phone.sees("#status", "Offer move 2 of 3");
            phone.checkLayout("offer");

            players = server.game("renju", "TARAGUCHI_10", "none");
            Client.play(players, "h8 take=o h9 take=x j10 take=o g9");
            phone.openAs(players.get(0).token, server.url(""), players.get(0).id);
            phone.tap("i8");
            phone.sees("#confirm", "Offer i8");
            phone.click("#confirm");
            phone.sees("#asked", "ten moves in all");
            phone.click("#yes");
            phone.sees("#status", "Offer move 2 of 10");
        }
    }

    @Test
    void behindAProxyAndWithoutStorageAMoveSurvivesASilentNetwork() throws Exception {
        try (Proxy proxy = new Proxy();
                ServerProcess server = new ServerProcess(folder, "--origin", proxy.url() + "index.html");
                Browser phone = Browser.phone("en")) {
            proxy.forwardTo(server.port());
            phone.blockStorage();
            phone.open(proxy.url().replace("127.0.0.1", "localhost"));
            phone.click("#new");
            phone.click("[value=friend]");
            phone.sees("#problem", "--origin http://localhost:");

            phone.open(proxy.url());
            String link = invite(phone, "An", "caro", "NONE");
            phone.driver.executeScript("navigator.clipboard.writeText = async link => window.copied = link");
            phone.click("#copy");
            phone.sees("#notice", "The link is copied");
            assertThat(phone.driver.executeScript("return copied")).isEqualTo(link);
            phone.driver.executeScript("navigator.clipboard.writeText = () => Promise.reject(new Error())");
            phone.click("#copy");
            phone.sees("#notice", "copy it yourself");

            Client guest = new Client(server, link.split("=", -1)[1], Client.newToken());
            guest.send("sit Bình", 0);
            phone.sees("#status", "Your turn");
            phone.play("h8");
            guest.until(state -> state.path("room").asText().contains("h8"));
            guest.send("h9", 1);
            phone.stones(2);

            proxy.silent = true;
            phone.play("i8");
            phone.sees("#notice", "Your move will be sent");
            phone.checkLayout("offline");
            String clock = phone.text("#player0 time");
            phone.await(() -> !phone.text("#player0 time").equals(clock));
            // The proxy hides that the page has closed its socket, so only the missing pongs can tell the server.
            guest.until(state -> state.path("present").toString().equals("[1]"));
            proxy.silent = false;
            guest.until(state -> state.path("room").asText().contains("i8"));
            phone.stones(3);
        }
    }

    @Test
    void aTabInTheBackgroundKeepsItsSocket() throws Exception {
        try (ServerProcess server = new ServerProcess(folder);
                Browser page = Browser.of(Kind.CHROMIUM)) {
            Client host = server.game("none").get(0);
            // The test runs the page's repeating timers itself, one minute apart, as a browser does for a hidden tab.
            page.beforeEachPage("""
                    const [timers, now] = [[], Date.now];
                    Object.assign(window, { late: 0, opened: 0, heard: 0, setInterval: run => timers.push(run) });
                    Date.now = () => now() + late;
                    window.wake = () => { late += 60000; timers.forEach(run => run()); return heard; };
                    window.WebSocket = class extends WebSocket {
                      constructor(url) { super(url); opened++; this.addEventListener("message", () => heard++); }
                    };""");
            page.openAs(host.token, server.url(""), host.id);
            for (int minute = 0; minute < 6; minute++) {
                long heard = (Long) page.driver.executeScript("return wake()");
                page.await(() -> (Long) page.driver.executeScript("return heard") > heard);
            }
            assertThat(page.driver.executeScript("return opened")).isEqualTo(1L);
        }
    }
}
