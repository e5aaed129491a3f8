package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LeaseRepositoryTest extends DatabaseTestBase {
    @Test
    void onlyOneOfManyProcessesGetsTheLease() {
        assertThat(atOnce(8, n -> acquire("process-" + n))).containsOnlyOnce(true);
    }

    @Test
    void aLeaseLastsWhileItIsExtendedAndPassesOnWhenItExpires() {
        acquire("first");
        now = now.plus(LEASE).minusMillis(1);
        assertThat(acquire("first")).isTrue();
        now = now.plus(LEASE).minusMillis(1);
        assertThat(acquire("second")).isFalse();

        now = now.plusMillis(1);

        assertThat(acquire("second")).isTrue();
        assertThat(acquire("first")).isFalse();
    }

    @Test
    void onlyItsHolderCanReleaseALease() {
        acquire("first");

        leases().release("leader", "second");
        assertThat(acquire("second")).isFalse();
        leases().release("leader", "first");
        assertThat(acquire("second")).isTrue();
    }

    private boolean acquire(String holder) {
        return leases().acquire("leader", holder, LEASE);
    }

    private LeaseRepository leases() {
        return store.context().getBean(LeaseRepository.class);
    }
}
