package dev.tickler.starter.stripe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.intake.config.Tenants;
import dev.tickler.platform.config.Settings;
import dev.tickler.starter.intake.IntakeFixture;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StripeSecretsTest {
    private static final Instant SIGNED_AT = Instant.ofEpochSecond(1_800_000_000);

    /** From OpenSSL, for the body {} and the secret whsec_test. */
    private static final String V1 = "v1=482e6337ac5272392d375c6fdc4d52a7e615dc2facedab0ffe155ddfd6a56e66";

    private static final Settings SETTINGS =
            new Settings(Map.of("STRIPE_WEBHOOK_SECRET", "for all", "STRIPE_WEBHOOK_SECRET_ACME_EU", "its own"));

    @Test
    void acceptsAnyOfSeveralSignaturesForFiveMinutes() {
        String header = "t=1800000000,v1=00ff," + V1 + ",v0=00ff";
        verify(header, "{}", SIGNED_AT.plusSeconds(300));

        assertThatThrownBy(() -> verify(header, "{}", SIGNED_AT.plusSeconds(301)))
                .hasMessageContaining("5 minutes");
        assertThatThrownBy(() -> verify(header, "{ }", SIGNED_AT)).hasMessageContaining("missing or wrong");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", V1, "t=1800000000", "t=1800000001," + V1, "t=soon," + V1, "t=1800000000,v1="})
    void refusesABrokenHeader(String header) {
        assertThatThrownBy(() -> verify(header, "{}", SIGNED_AT)).hasMessageContaining("missing or wrong");
    }

    @Test
    void letsOnlyOneTenantUseASuffix(@TempDir Path folder) {
        try (IntakeFixture fixture = IntakeFixture.in(folder)) {
            StripeSecrets secrets = new StripeSecrets(SETTINGS, listing(), fixture.store.installation());
            assertThat(secrets.of("acme-eu", StripeSecrets.WEBHOOK_SECRET)).contains("its own");
            assertThat(secrets.of("acme", StripeSecrets.WEBHOOK_SECRET)).contains("for all");
            secrets.claim("acme-eu");

            assertThatThrownBy(
                            () -> new StripeSecrets(SETTINGS, listing(), fixture.store.installation()).claim("acme.eu"))
                    .hasMessageContaining("acme-eu and acme.eu would share");
            new StripeSecrets(SETTINGS, listing("acme.eu"), fixture.store.installation()).claim("acme.eu");
            assertThatThrownBy(() ->
                            new StripeSecrets(SETTINGS, listing("acme.eu", "Acme_EU"), fixture.store.installation()))
                    .isInstanceOf(InvalidSettingException.class);
        }
    }

    private static Tenants listing(String... ids) {
        Tenants none = Tenants.UNCONFIGURED;
        return new Tenants(
                none.policies(), none.defaults(), Stream.of(ids).collect(toMap(id -> id, id -> none.defaults())));
    }

    private static void verify(String header, String body, Instant now) {
        StripeSignatures.verify(header, body.getBytes(UTF_8), "whsec_test", now);
    }
}
