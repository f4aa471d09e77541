package io.github.caro4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.javalin.Javalin;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A real browser, with the steps that a player takes in it. Every step waits for a condition, and never for a time. */
final class Browser implements AutoCloseable {
    enum Kind {
        CHROMIUM,
        WEBKIT,
        FIREFOX
    }

    final RemoteWebDriver driver;
    private final Process driverProcess;
    private final Map<String, String> places = new HashMap<>();
    private boolean touch;

    private Browser(RemoteWebDriver driver, Process driverProcess) {
        this.driver = driver;
        this.driverProcess = driverProcess;
    }

    /** Starts a browser in English, with a mouse. */
    static Browser of(Kind kind) {
        return switch (kind) {
            case CHROMIUM -> chromium(options("en"));
            case WEBKIT -> {
                assumeTrue(System.getenv("DISPLAY") != null, "WebKit needs a screen, such as that of xvfb-run");
                // By default, WebKit paints and composes a page with OpenGL on two threads at once. Mesa's software
                // driver, which a virtual screen uses, can then crash the page. Painting on the CPU leaves one thread.
                yield remote(
                        "WebKitWebDriver",
                        Map.of("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1"),
                        Map.of("browserName", "MiniBrowser"));
            }
            case FIREFOX ->
                remote(
                        "geckodriver",
                        Map.of(),
                        Map.of(
                                "moz:firefoxOptions",
                                Map.of("binary", program("firefox-esr").getPath(), "args", List.of("-headless"))));
        };
    }

    /** Starts Chromium as a small phone, whose clicks are taps. */
    static Browser phone(String language) {
        Browser phone = chromium(options(language)
                .setExperimentalOption(
                        "mobileEmulation",
                        Map.of("deviceMetrics", Map.of("width", 360, "height", 560, "touch", true))));
        phone.touch = true;
        return phone;
    }

    private static ChromeOptions options(String language) {
        return new ChromeOptions()
                .setBinary(program("chromium"))
                .addArguments(
                        "--headless",
                        "--no-sandbox",
                        "--disable-dev-shm-usage",
                        "--window-size=1200,860",
                        "--accept-lang=" + language);
    }

    private static Browser chromium(ChromeOptions options) {
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build();
        return new Browser(new ChromeDriver(service, options), null);
    }

    private static Browser remote(String program, Map<String, String> environment, Map<String, ?> capabilities) {
        int port = PortProber.findFreePort();
        ProcessBuilder command = new ProcessBuilder(program(program).getPath(), "--port=" + port);
        command.environment().putAll(environment);
        try {
            Process process = command.redirectErrorStream(true)
                    .redirectOutput(new File("target", program + ".log"))
                    .start();
            try {
                PortProber.waitForPortUp(port, 60, TimeUnit.SECONDS);
                URI address = URI.create("http://127.0.0.1:" + port);
                return new Browser(
                        new RemoteWebDriver(address.toURL(), new ImmutableCapabilities(capabilities)), process);
            } catch (RuntimeException e) {
                process.destroy();
                throw e;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static File program(String name) {
        List<File> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .toList();
        if (found.isEmpty()) {
            System.err.println("Skipping a browser test, because " + name + " is not on the PATH.");
        }
        assumeTrue(!found.isEmpty(), name + " is not on the PATH");
        return found.get(0);
    }

    /** Starts a host that serves one folder of the class path, and nothing else. */
    static Javalin staticHost(String folder, String url) {
        return Javalin.create(config -> config.staticFiles.add(files -> {
                    files.directory = folder;
                    files.hostedPath = url;
                }))
                .start("127.0.0.1", 0);
    }

    /** Asks {@link Probe}, on a page of its host. */
    String probe(String topic, String input) {
        return (String) driver.executeScript("""
                window.probe ??= import("/classes.wasm-runtime.js").then(teavm => teavm.load("/classes.wasm"));
                return probe.then(loaded => loaded.exports.answer(...arguments));""", topic, input);
    }

    /** Sends a command of Chromium's DevTools protocol. */
    void devTools(String command, Map<String, Object> parameters) {
        ((ChromeDriver) driver).executeCdpCommand(command, parameters);
    }

    /** Runs a script in every later page, before the page's own scripts. */
    void beforeEachPage(String script) {
        devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    void blockStorage() {
        beforeEachPage(
                "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})");
    }

    void open(String url) {
        driver.get(url);
        find("main");
    }

    /** Opens the page with a saved game against the computer, in which the player has X. */
    void openSaved(String url, String game) {
        open(url);
        driver.executeScript(
                "localStorage.setItem('caro.solo', JSON.stringify({game: arguments[0], strength: 1, seat: 0}))", game);
        open(url);
    }

    /** Opens a room as the holder of a token. */
    void openAs(String token, String site, String room) {
        open(site);
        driver.executeScript("localStorage.setItem('caro.token', arguments[0])", token);
        open(site + "?room=" + room);
        find("#board button");
    }

    <T> T await(Supplier<T> condition) {
        // An element can go stale, and WebKit's driver can lose a script's result. The next poll then asks again.
        return new WebDriverWait(driver, Duration.ofSeconds(60), Duration.ofMillis(50))
                .ignoring(WebDriverException.class)
                .withMessage(() -> "the page says: " + text("#messages") + text("#problem"))
                .until(any -> condition.get());
    }

    WebElement find(String css) {
        return await(() -> driver.findElements(By.cssSelector(css)).stream()
                .filter(WebElement::isDisplayed)
                .findFirst()
                .orElse(null));
    }

    int count(String css) {
        return driver.findElements(By.cssSelector(css)).size();
    }

    String text(String css) {
        return (String) driver.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", css);
    }

    void sees(String css, String text) {
        await(() -> text(css).contains(text));
        find(css);
    }

    void stones(int count) {
        await(() -> count("[data-mark]:not(.chosen, .offer)") == count);
    }

    /** Clicks an element once it is enabled and the page takes taps. */
    void click(String css) {
        ready(css).click();
    }

    private WebElement ready(String css) {
        WebElement element = find(css + ":enabled");
        await(() -> count("body.settling") == 0);
        return element;
    }

    void tap(String cell) {
        click("#board [value=" + cell + "]");
    }

    void play(String cell) {
        tap(cell);
        if (touch) {
            click("#confirm");
        }
    }

    /** Presses a button, and agrees to the question that it asks. */
    void agree(String css) {
        click(css);
        click("#yes");
    }

    void choose(String field, String value) {
        new Select(ready("#setup [name=" + field + "]")).selectByValue(value);
    }

    /**
     * Checks that no control has moved since an earlier call, that no two controls have ever shared a place, and that
     * all controls and messages fit on the screen. It also leaves a picture in the build's folder, for a person to see.
     */
    void checkLayout(String name) throws IOException {
        Files.write(Path.of("target", name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
        Map<?, ?> boxes = (Map<?, ?>) driver.executeScript("""
                return Object.fromEntries([...document.querySelectorAll("#board, main .row :is(button, select)")]
                    .filter(control => !control.hidden).map(control => {
                      const { left, top, right, bottom } = control.getBoundingClientRect();
                      const fits = right <= innerWidth && bottom <= innerHeight;
                      return [control.id, fits ? [left, top, right, bottom].map(Math.round).join() : "off the screen"];
                    }));""");
        boxes.forEach((id, box) -> assertThat(places.computeIfAbsent((String) id, any -> (String) box))
                .as("the place of %s in %s", id, name)
                .isEqualTo(box));
        assertThat(places.values()).doesNotHaveDuplicates().doesNotContain("off the screen");
        assertThat(driver.executeScript("return messages.scrollHeight - messages.clientHeight"))
                .as("the pixels of text that are cut off in %s", name)
                .isEqualTo(0L);
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            if (driverProcess != null) {
                driverProcess.destroy();
            }
        }
    }
}
