package dev.tickler.systemtests.deploy;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.cli.run.SimulatorWiring;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Simulator;
import dev.tickler.starter.StarterApplication;
import dev.tickler.worker.WorkerApplication;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadSettingsIT {
    @AutoClose
    private static final Simulator SIMULATOR = Simulator.start();

    @TempDir
    static Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            worker  | TEMPORAL_ADDRESS                 |
            worker  | TEMPORAL_ADDRESS                 | http://127.0.0.1:7233
            worker  | TEMPORAL_ADDRESS                 | 127.0.0.1:99999
            worker  | TEMPORAL_API_KEY                 | two words
            worker  | TEMPORAL_TLS                     | maybe
            worker  | TEMPORAL_TLS_SERVER_NAME         | two words
            worker  | TEMPORAL_TLS_SERVER_CA_CERT_PATH | absent.pem
            worker  | TEMPORAL_TLS_SERVER_CA_CERT_PATH | pom.xml
            worker  | TEMPORAL_TLS_CLIENT_KEY_DATA     | not a key
            worker  | TICKLER_LOG_FORMAT               | xml
            worker  | TICKLER_LOG_LEVEL                | loud
            worker  | TICKLER_DB_URL                   | postgres://127.0.0.1/tickler
            worker  | TICKLER_DB_URL                   | jdbc:postgresql://127.0.0.1:1/tickler?password=secret
            worker  | TICKLER_CONFIG                   | absent.yaml
            worker  | TICKLER_METRICS_PORT             | metrics
            worker  | TICKLER_SQS_DLQ_URL              | http://127.0.0.1:9324
            worker  | TICKLER_SETTLE_TIME              | 5 moments
            worker  | TICKLER_SMS_PER_SECOND           | -1
            worker  | SENDGRID_API_KEY                 | two words
            worker  | TWILIO_ACCOUNT_SID               | SK0123
            worker  | TWILIO_FROM                      | (202) 555-0100
            starter | TICKLER_API_KEY                  |
            starter | SENDGRID_WEBHOOK_KEY             | not a key
            starter | TICKLER_SQS_EVENTS_URL           | arn:aws:sqs:us-east-1:123456789012:events
            """)
    void isRefusedInOneLineThatNamesItAndDoesNotQuoteIt(String application, String name, String value) {
        int port = Ports.free();
        Settings settings = new Settings(SimulatorWiring.connect(SIMULATOR, Ports.url(port)))
                .with(Map.of(
                        "TICKLER_PORT",
                        Integer.toString(port),
                        "TICKLER_API_KEY",
                        "a-key-for-this-test",
                        "TICKLER_DB_URL",
                        "jdbc:sqlite:" + folder.resolve("tickler.db"),
                        "TEMPORAL_ADDRESS",
                        Ports.LOOPBACK + ":" + Ports.free()))
                .with(Map.of(name, requireNonNullElse(value, "")));
        boolean worker = application.equals("worker");

        assertThatThrownBy(() -> ApplicationLauncher.start(
                                settings, worker ? WorkerApplication.class : StarterApplication.class)
                        .close())
                .isInstanceOf(InvalidSettingException.class)
                .message()
                .contains(name)
                .doesNotContain("\n", "secret", "two words", "not a key");
    }
}
