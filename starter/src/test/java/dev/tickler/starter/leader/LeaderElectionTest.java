package dev.tickler.starter.leader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.starter.intake.IntakeFixture;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeaderElectionTest {
    @Test
    void aJobMovesToAnotherStarterWhenTheLeaderStopsExtendingItsLease(@TempDir Path folder) {
        try (IntakeFixture fixture = IntakeFixture.in(folder)) {
            LeaderElection first = fixture.election();
            LeaderElection second = fixture.election();
            List<String> runs = new ArrayList<>();
            List<LeaderJob> jobs = List.of(job("first", first, runs), job("second", second, runs));
            first.round();
            second.round();
            jobs.forEach(LeaderJob::round);
            assertThat(runs).containsExactly("first");

            fixture.advance(Duration.ofSeconds(10));
            second.round();
            jobs.forEach(LeaderJob::round);

            assertThat(runs).containsExactly("first", "second");
        }
    }

    private static LeaderJob job(String name, LeaderElection election, List<String> runs) {
        return new LeaderJob("count runs", election) {
            @Override
            protected Duration runAsLeader() {
                runs.add(name);
                return Duration.ZERO;
            }
        };
    }
}
