package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.sandbox.ProgramInstaller;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Drives headless Chromium as a person would, by the text on the page. */
final class Browser implements AutoCloseable {
    final ChromeDriver driver;

    Browser() {
        // Naming the driver keeps Selenium from downloading one.
        Path chromedriver = ProgramInstaller.onPath("chromedriver")
                .orElseThrow(
                        () -> new IllegalStateException("Install a browser: apt-get install chromium chromium-driver"));
        ChromeOptions options = new ChromeOptions()
                .addArguments(
                        "--headless=new",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--no-first-run",
                        "--disable-dev-shm-usage",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        ProgramInstaller.onPath("chromium").map(Path::toFile).ifPresent(options::setBinary);
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.toFile())
                        .build(),
                options);
    }

    void resize(int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    }

    String text() {
        return driver.findElement(By.tagName("body")).getText();
    }

    void reloadUntil(String words) {
        TicklerDriver.eventually().untilAsserted(() -> {
            driver.navigate().refresh();
            assertThat(text()).contains(words);
        });
    }

    /** Clicks an element that does not load a new page, such as a checkbox's label. */
    void click(String words) {
        named(words).click();
    }

    /** Clicks a link or a button, and waits for the page that it leads to. */
    void follow(String words) {
        driver.executeScript("window.left = true");
        click(words);
        TicklerDriver.eventually()
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .until(() -> Objects.equals(
                        true, driver.executeScript("return !window.left && document.readyState == 'complete'")));
    }

    void type(String label, String text) {
        named(label).findElement(By.tagName("input")).sendKeys(text);
    }

    List<String> all(String selector) {
        return driver.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    boolean scrollsSideways() {
        return Objects.equals(
                true,
                driver.executeScript(
                        "const page = document.documentElement; return page.scrollWidth > page.clientWidth"));
    }

    /** The errors and warnings in the browser's console since the last call. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    private WebElement named(String words) {
        return driver.findElement(
                By.xpath("//*[self::a or self::button or self::summary or self::label][starts-with(normalize-space(), '"
                        + words + "')]"));
    }

    @Override
    public void close() {
        driver.quit();
    }
}
