package dev.tickler.intake.imports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract.Standing;
import dev.tickler.domain.plan.CatchUpMode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForecastTest {
    private final DryRunFixture run;

    ForecastTest(@TempDir Path folder) {
        run = new DryRunFixture(folder);
    }

    @Test
    void mailsNoFormerCustomerAndCatchesUpOnlyWhenAsked() throws IOException {
        String[] lines = {
            DryRunFixture.HEADER + ",Status,Days Before,Business Days",
            "ended,A,2026-12-31,a@example.com,active,90 60 30 7,no",
            "cancelled,B,2027-03-20,b@example.com,cancelled,90 60 30 7,no",
            "due,C,2027-03-20,c@example.com,active,90 60 30 7,no"
        };
        assertThat(emailsThrough(run.csv(lines), 1, 12, 13, 30)).containsExactly(0, 0, 1, 1);

        run.catchUpMode = CatchUpMode.CATCH_UP;

        assertThat(emailsThrough(run.csv(lines), 1, 12, 13, 30)).containsExactly(1, 1, 2, 2);
        assertThat(List.of(Standing.ACTIVE, Standing.ENDED, Standing.CANCELLED))
                .allMatch(standing -> run.forecast.contracts(standing) == 1);
    }

    @Test
    void countsEveryRenewalOfTheMonth() throws IOException {
        run.csv(DryRunFixture.HEADER + ",Renews Every,Days Before", "C-1,A,2027-03-04,a@example.com,weekly,2");

        assertThat(emailsThrough(run, 1, 7, 30)).containsExactly(0, 1, 5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2027-03-01T12:00:00Z", "2040-08-15T12:00:00Z"})
    void theExampleAlwaysHasSomethingToSend(Instant now) throws IOException {
        run.now = now;

        assertThat(run.of(Path.of("../../examples/contracts.csv")).errors).isEmpty();
        assertThat(run.forecast.contracts(Standing.ACTIVE)).isEqualTo(4);
        assertThat(run.forecast.messages(Channel.EMAIL, ImportForecast.DAYS)).isPositive();
    }

    private static List<Integer> emailsThrough(DryRunFixture run, int... days) {
        return Arrays.stream(days)
                .mapToObj(day -> run.forecast.messages(Channel.EMAIL, day))
                .toList();
    }
}
