package dev.tickler.starter.leader;

import dev.tickler.platform.BackgroundJob;
import dev.tickler.store.LeaseRepository;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;

/**
 * Elects one starter to run the {@link LeaderJob}s, through a lease in the database. Another starter takes over within
 * about a second when the leader stops, and when the lease expires if the leader dies.
 */
@Component
public class LeaderElection extends BackgroundJob {
    private static final Logger log = LoggerFactory.getLogger(LeaderElection.class);
    private static final String LEASE = "starter-leader";
    private static final Duration LEASE_TIME = Duration.ofSeconds(10);
    private static final Duration INTERVAL = Duration.ofSeconds(1);

    private final String id = UUID.randomUUID().toString();
    private final LeaseRepository leases;
    private final InstantSource clock;
    private volatile Instant leaderUntil = Instant.MIN;

    public LeaderElection(LeaseRepository leases, InstantSource clock) {
        super("take part in the election of a leader");
        this.leases = leases;
        this.clock = clock;
    }

    /** A leader that cannot reach the database stops being one when its lease expires. */
    public boolean isLeader() {
        return clock.instant().isBefore(leaderUntil);
    }

    @Override
    protected Duration round() {
        boolean wasLeader = isLeader();
        Instant expiry = clock.instant().plus(LEASE_TIME);
        leaderUntil = leases.acquire(LEASE, id, LEASE_TIME) ? expiry : Instant.MIN;
        if (isLeader() != wasLeader) {
            log.info("This starter {} the periodic jobs", wasLeader ? "no longer runs" : "now runs");
        }
        return INTERVAL;
    }

    @Override
    public void stop() {
        super.stop();
        if (isLeader()) {
            leaderUntil = Instant.MIN;
            try {
                leases.release(LEASE, id);
            } catch (DataAccessException | TransactionException e) {
                log.warn("Cannot release the leader's lease, so another starter will take over when it expires");
            }
        }
    }

    /** Starts before the jobs do, and stops after them. */
    @Override
    public int getPhase() {
        return -1;
    }
}
