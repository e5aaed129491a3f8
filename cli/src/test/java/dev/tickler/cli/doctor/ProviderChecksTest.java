package dev.tickler.cli.doctor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.cli.run.SimulatorWiring;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.platform.config.Settings;
import dev.tickler.simulator.Behaviour;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.Simulator;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProviderChecksTest {
    private static final URI PUBLIC_URL = URI.create("http://127.0.0.1:8080");
    private static final String SERVICE = "MG" + "0".repeat(32);

    @AutoClose
    private final Simulator simulator = Simulator.start();

    private final Settings settings = new Settings(SimulatorWiring.connect(simulator, PUBLIC_URL));
    private final Settings withApiKey = settings.with(Map.of(
            "TWILIO_AUTH_TOKEN",
            "",
            "TWILIO_API_KEY",
            Simulator.TWILIO_API_KEY,
            "TWILIO_API_SECRET",
            Simulator.TWILIO_API_SECRET));

    @Test
    void namesTheEventsThatAreSwitchedOff() {
        simulator.configure(
                simulator.behaviour().withSendGridEvents(Set.of("unsubscribe", "group_unsubscribe", "spam_report")));

        assertThat(WebhookChecks.sendGrid(settings))
                .singleElement()
                .asString()
                .contains("failed", "off: processed, delivered, bounce, dropped.");
    }

    @Test
    void noticesAMissingWebhookAndAnotherWebhooksKey() {
        assertThat(WebhookChecks.sendGrid(settings.with(Map.of("SENDGRID_WEBHOOK_KEY", "another"))))
                .singleElement()
                .asString()
                .contains("failed", "not its verification key");

        simulator.configure(Behaviour.DEFAULT);
        assertThat(WebhookChecks.sendGrid(settings))
                .singleElement()
                .asString()
                .contains("warning", PUBLIC_URL + "/webhooks/sendgrid");
    }

    @Test
    void searchesTheLogsByRecipientAsARealLookUpDoes() {
        simulator.script(Fault.status(400).onLogs().to("tickler-doctor@example.com"));
        simulator.script(Fault.status(400).onLogs().to("+12025550199"));

        assertThat(List.of(
                        ProviderChecks.sendGrid(settings).getLast(),
                        ProviderChecks.twilio(settings).getLast()))
                .allSatisfy(log -> assertThat(log.toString()).contains("warning", "HTTP 400"));
    }

    @Test
    void checksTheInboundWebhookOfAMessagingService() {
        Settings withService = settings.with(Map.of("TWILIO_FROM", SERVICE));
        assertThat(WebhookChecks.twilio(withService)).singleElement().asString().contains("warning", SERVICE);

        simulator.configure(
                simulator.behaviour().withTwilioServiceWebhook(URI.create(PUBLIC_URL + "/webhooks/twilio/inbound")));
        assertThat(WebhookChecks.twilio(withService))
                .extracting(CheckResult::status)
                .containsExactly(CheckResult.Status.OK);
    }

    @Test
    void acceptsAnApiKeyAndSaysThatWebhooksStillNeedTheAuthToken() {
        assertThat(ProviderChecks.twilio(withApiKey))
                .extracting(CheckResult::status)
                .containsOnly(CheckResult.Status.OK);
        assertThat(WebhookChecks.twilio(withApiKey))
                .singleElement()
                .asString()
                .contains("warning", "TWILIO_AUTH_TOKEN");
        assertThat(ProviderChecks.twilio(withApiKey.with(Map.of("TWILIO_API_SECRET", "wrong"))))
                .singleElement()
                .asString()
                .contains("failed", "HTTP 401");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TWILIO_API_KEY", "TWILIO_API_SECRET"})
    void refusesHalfAnApiKey(String missing) {
        assertThatThrownBy(() -> ProviderChecks.twilio(withApiKey.with(Map.of(missing, ""))))
                .isInstanceOf(InvalidSettingException.class)
                .hasMessageContaining(missing);
    }

    @Test
    void refusesAnAlphanumericSenderWithNoWayToOptOut() {
        assertThatThrownBy(() ->
                        ProviderChecks.twilio(settings.with(Map.of("TWILIO_FROM", "Acme", "TICKLER_PUBLIC_URL", ""))))
                .isInstanceOf(InvalidSettingException.class)
                .hasMessageContaining("TICKLER_PUBLIC_URL");
    }
}
