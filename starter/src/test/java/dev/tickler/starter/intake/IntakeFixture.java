package dev.tickler.starter.intake;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.intake.EventReader;
import dev.tickler.intake.config.Tenants;
import dev.tickler.starter.leader.LeaderElection;
import dev.tickler.store.Database;
import dev.tickler.store.LeaseRepository;
import dev.tickler.store.TestStore;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** The intake on a real database, with a clock that a test can move. */
public final class IntakeFixture implements InstantSource, AutoCloseable {
    public static final Instant START = Instant.parse("2027-02-10T12:00:00Z");

    public final MeterRegistry metrics = new SimpleMeterRegistry();
    public final Database database;
    public final TestStore store;
    public final IntakeService intake;

    private volatile Instant now = START;

    public IntakeFixture(String databaseUrl) {
        database = Database.open(databaseUrl);
        store = new TestStore(database, this);
        intake = new IntakeService(
                new EventReader(Tenants.UNCONFIGURED),
                store.editor(),
                store.ids(),
                store.renewals(),
                new ImportService(store.contracts(), store.editor(), store.reviewer()),
                metrics,
                this);
    }

    public static IntakeFixture in(Path folder) {
        return new IntakeFixture("jdbc:sqlite:" + folder.resolve("tickler.db"));
    }

    /** An election that has not been started, for tests that run a job themselves. */
    public LeaderElection election() {
        return new LeaderElection(store.context().getBean(LeaseRepository.class), this);
    }

    public Optional<Contract> contract(String tenantId, String contractId) {
        return store.contracts().find(new ContractKey(tenantId, contractId));
    }

    public void advance(Duration time) {
        now = now.plus(time);
    }

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public void close() {
        store.close();
    }
}
