package io.github.caro4j.examples.web;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.javalin.Javalin;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.Supplier;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Debian's Chromium, without a window. */
final class Browser implements AutoCloseable {
    private static final File DRIVER = new File("/usr/bin/chromedriver");

    final ChromeDriver driver;

    /** A phone is 360 pixels wide, and its clicks are taps. */
    Browser(String language, boolean phone, Path downloads) {
        if (!DRIVER.canExecute()) {
            System.err.println("Skipping a browser test: install chromium and chromium-driver.");
        }
        assumeTrue(DRIVER.canExecute(), "there is no browser");
        ChromeOptions options = new ChromeOptions()
                .setBinary("/usr/bin/chromium")
                .addArguments(
                        "--headless",
                        "--no-sandbox",
                        "--disable-dev-shm-usage",
                        "--window-size=1200,860",
                        "--accept-lang=" + language)
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if (phone) {
            options.setExperimentalOption(
                    "mobileEmulation", Map.of("deviceMetrics", Map.of("width", 360, "height", 700, "touch", true)));
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder().usingDriverExecutable(DRIVER).build(), options);
    }

    /** A host that serves one folder of the class path, and nothing else. */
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

    <T> T await(Supplier<T> condition) {
        return new WebDriverWait(driver, Duration.ofSeconds(60), Duration.ofMillis(50))
                .ignoring(StaleElementReferenceException.class)
                .until(any -> condition.get());
    }

    WebElement find(String css) {
        return await(() -> driver.findElements(By.cssSelector(css)).stream()
                .filter(WebElement::isDisplayed)
                .findFirst()
                .orElse(null));
    }

    void sees(String css, String text) {
        await(() -> find(css).getText().contains(text));
    }

    void stones(int count) {
        await(() -> driver.findElements(By.cssSelector("[data-mark]:not(.chosen, .offer)"))
                        .size()
                == count);
    }

    void press(String label) {
        await(() -> driver.findElements(By.xpath("//button[not(@disabled)][.='" + label + "']")).stream()
                        .filter(WebElement::isDisplayed)
                        .findFirst()
                        .orElse(null))
                .click();
    }

    void click(String cell) {
        find("#board [value=" + cell + "]").click();
    }

    void choose(String field, String value) {
        new Select(find("#setup [name=" + field + "]")).selectByValue(value);
    }

    /** Leaves a picture in the build's folder, for a person to look at. */
    void picture(String name) throws IOException {
        Files.write(Path.of("target", name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    }

    @Override
    public void close() {
        driver.quit();
    }
}
