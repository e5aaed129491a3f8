package dev.tickler.store;

import static dev.tickler.domain.Sample.EMAIL;
import static dev.tickler.domain.Sample.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.reminder.Reason;
import dev.tickler.store.Suppressions.Suppression;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs on both databases. */
@ParameterizedClass
@ValueSource(strings = {"sqlite", "postgresql"})
class SuppressionsTest {
    private static final Instant NOW = Instant.parse("2027-03-01T12:00:00Z");

    @Parameter
    String kind;

    private Store store;
    private Suppressions suppressions;

    @BeforeEach
    void open(@TempDir Path folder) {
        store = new Store(Database.open(Databases.fresh(kind, folder)), () -> NOW);
        suppressions = store.suppressions();
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void eachTextCountsOnce() {
        store.smsReplies().stop("SM1", PHONE);
        store.smsReplies().start("SM2", PHONE);
        store.smsReplies().stop("SM1", PHONE);
        assertThat(suppressions.addresses(List.of("acme", "*"), "", 10)).isEmpty();

        store.smsReplies().stop("SM3", PHONE);
        store.smsReplies().start("SM2", PHONE);
        assertThat(suppressions.addresses(List.of("acme", "*"), "", 10)).containsExactly(PHONE);
    }

    @Test
    void aTenantSeesItsOwnAndThoseForAllEachAddressOnce() {
        suppressions.add("acme", "a@example.com", Reason.OPTED_OUT);
        suppressions.add("acme", "a@example.com", Reason.ADDRESS_BOUNCED);
        suppressions.add("other", "b@example.com", Reason.OPTED_OUT);
        suppressions.add(Suppressions.EVERY_TENANT, "c@example.com", Reason.OPTED_OUT);

        assertThat(suppressions.addresses(List.of("acme", "*"), "", 2))
                .containsExactly("a@example.com", "c@example.com");
        assertThat(suppressions.addresses(List.of("acme", "*"), "a@example.com", 2))
                .containsExactly("c@example.com");
    }

    @Test
    void removingOneForAllLeavesAnotherTenantsOwn() {
        suppressions.add("other", EMAIL, Reason.OPTED_OUT);
        suppressions.add(Suppressions.EVERY_TENANT, EMAIL, Reason.OPTED_OUT);

        suppressions.of("acme", List.of(EMAIL)).forEach(suppressions::remove);

        assertThat(suppressions.of("other", List.of(EMAIL)))
                .containsExactly(new Suppression(EMAIL, "other", Reason.OPTED_OUT, NOW));
    }
}
