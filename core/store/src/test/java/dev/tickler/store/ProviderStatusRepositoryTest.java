package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.ProviderStatus;
import dev.tickler.domain.reminder.ProviderStatus.Health;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ProviderStatusRepositoryTest extends DatabaseTestBase {
    @Test
    void keepsTheStartOfAnOutageThatSeveralWorkersReport() {
        Instant later = now.plusSeconds(60);
        assertThat(store.providerStatuses().all()).isEmpty();

        store.providerStatuses().save(new ProviderStatus(Channel.SMS, Health.FAILING, now, now, "20003"));
        store.providerStatuses().save(new ProviderStatus(Channel.SMS, Health.FAILING, later, later, "20429"));
        assertThat(store.providerStatuses().all())
                .containsExactly(new ProviderStatus(Channel.SMS, Health.FAILING, now, later, "20429"));

        ProviderStatus recovered = new ProviderStatus(Channel.SMS, Health.HEALTHY, later, later, null);
        store.providerStatuses().save(recovered);
        assertThat(store.providerStatuses().all()).containsExactly(recovered);
    }
}
