package dev.tickler.store;

import static dev.tickler.domain.SampleContract.EMAIL;
import static dev.tickler.domain.SampleContract.PHONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.Reason;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.receipt.SmsKeyword;
import dev.tickler.store.SuppressionRepository.Suppression;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SuppressionRepositoryTest extends DatabaseTestBase {
    private SuppressionRepository suppressions;

    @BeforeEach
    void find() {
        suppressions = store.suppressions();
    }

    @Test
    void eachTextCountsOnce() {
        store.smsReplies().receive("SM1", PHONE, "STOP", SmsKeyword.STOP);
        store.smsReplies().receive("SM2", PHONE, "START", SmsKeyword.START);
        store.smsReplies().receive("SM1", PHONE, "STOP", SmsKeyword.STOP);
        assertThat(suppressions.addresses(List.of("acme", "*"), "", 10)).isEmpty();

        store.smsReplies().receive("SM3", PHONE, "STOP", SmsKeyword.STOP);
        store.smsReplies().receive("SM2", PHONE, "START", SmsKeyword.START);
        assertThat(suppressions.addresses(List.of("acme", "*"), "", 10)).containsExactly(PHONE);
    }

    @Test
    void aTenantSeesItsOwnAndThoseForAllEachAddressOnce() {
        suppressions.add("acme", "a@example.com", Reason.OPTED_OUT);
        suppressions.add("acme", "a@example.com", Reason.ADDRESS_BOUNCED);
        suppressions.add("other", "b@example.com", Reason.OPTED_OUT);
        suppressions.add(ContractKey.EVERY_TENANT, "c@example.com", Reason.OPTED_OUT);

        assertThat(suppressions.addresses(List.of("acme", "*"), "", 2))
                .containsExactly("a@example.com", "c@example.com");
        assertThat(suppressions.addresses(List.of("acme", "*"), "a@example.com", 2))
                .containsExactly("c@example.com");
    }

    @Test
    void removingOneForAllLeavesAnotherTenantsOwn() {
        suppressions.add("other", EMAIL, Reason.OPTED_OUT);
        suppressions.add(ContractKey.EVERY_TENANT, EMAIL, Reason.OPTED_OUT);

        suppressions.remove(EMAIL, suppressions.of("acme", List.of(EMAIL)));

        assertThat(suppressions.of("other", List.of(EMAIL)))
                .containsExactly(new Suppression(EMAIL, "other", Reason.OPTED_OUT, now));
    }
}
