package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import java.time.Instant;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class PausedTenantNamesIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();
    private final String tenant = "paused-" + customer.contractId().toLowerCase(Locale.ROOT);
    private final String inCapitals = tenant.toUpperCase(Locale.ROOT);

    @Test
    void aKnownTenantInOtherLetterCaseIsRefused() {
        tickler.post(customer.byEmail(Instant.now()).with("tenantId", tenant));

        for (String action : new String[] {"/pause", "/resume"}) {
            ApiClient.Answer answer = tickler.api.send("POST", "/v1/tenants/" + inCapitals + action, "");

            assertThat(answer.status()).isEqualTo(404);
            assertThat(answer.text()).contains("Did you mean " + tenant + "?");
        }
        assertThat(tickler.api.get("/v1/pauses").toString()).doesNotContainIgnoringCase(tenant);
    }

    @Test
    void aTenantCanBePausedBeforeItsFirstContract() {
        tickler.api.post("/v1/tenants/" + tenant + "/pause");

        tickler.post(customer.byEmail(Instant.now()).with("tenantId", tenant));

        TicklerDriver.eventually()
                .until(() -> tickler.api
                        .get("/v1/tenants/" + tenant + "/contracts/" + customer.contractId())
                        .findValuesAsString("reason")
                        .contains("paused"));
        tickler.api.post("/v1/tenants/" + tenant + "/resume");
        tickler.awaitMessage(customer.email());
    }

    @Test
    void aMistypedPauseCanBeLiftedButNotConfirmedOnceTheTenantIsKnown() {
        tickler.api.post("/v1/tenants/" + inCapitals + "/pause");
        tickler.post(customer.byEmail(Instant.now()).with("tenantId", tenant));

        assertThat(tickler.api
                        .send("POST", "/v1/tenants/" + inCapitals + "/pause", "")
                        .status())
                .isEqualTo(404);
        assertThat(tickler.api.post("/v1/tenants/" + inCapitals + "/resume").toString())
                .doesNotContain(inCapitals);
    }
}
