package dev.tickler.store;

import java.time.InstantSource;
import java.util.stream.Stream;

/** Everything that Tickler knows: its tables, and the services that change several of them at once. */
public final class Store implements AutoCloseable {
    /** In place of a tenant id. */
    public static final String EVERY_TENANT = "*";

    private final Database database;
    private final Contracts contracts;
    private final Reminders reminders;
    private final Outbox outbox;
    private final Suppressions suppressions;
    private final SmsReplies smsReplies;
    private final Pauses pauses;
    private final Ledger ledger;
    private final Planning planning;
    private final ContractReviewer reviewer;
    private final Audit audit;
    private final Orders orders;
    private final Erasure erasure;
    private final Restores restores;
    private final ConfiguredChannels configuredChannels;
    private final WorkerHeartbeat heartbeat;

    public Store(Database database, InstantSource clock) {
        this.database = database;
        contracts = new Contracts(database);
        reminders = new Reminders(database);
        outbox = new Outbox(database, clock);
        suppressions = new Suppressions(database, clock);
        smsReplies = new SmsReplies(database, suppressions, clock);
        pauses = new Pauses(database, clock);
        audit = new Audit(database, clock);
        ReviewQueue reviews = new ReviewQueue(database);
        restores = new Restores(installation(), pauses, audit, reviews, clock);
        configuredChannels = new ConfiguredChannels(installation(), reviews);
        heartbeat = new WorkerHeartbeat(database, configuredChannels, restores, clock);
        ConditionsReader conditions = new ConditionsReader(suppressions, pauses, restores, configuredChannels);
        Consequences consequences = new Consequences(outbox, suppressions, audit, clock);
        Replanner replanner = new Replanner(database, conditions, consequences, outbox, clock);
        ledger = new Ledger(database, conditions, consequences, replanner, heartbeat, clock);
        reviewer = new ContractReviewer(database, replanner, clock);
        planning = new Planning(database, replanner, clock);
        orders = new Orders(database, clock);
        erasure = new Erasure(this, replanner, clock);
    }

    public Contracts contracts() {
        return contracts;
    }

    public IdResolver ids() {
        return new IdResolver(database);
    }

    public Reminders reminders() {
        return reminders;
    }

    public RenewalStatuses renewals() {
        return new RenewalStatuses(database);
    }

    public DeadLetters deadLetters() {
        return new DeadLetters(database);
    }

    public Outbox outbox() {
        return outbox;
    }

    public Suppressions suppressions() {
        return suppressions;
    }

    /** Reads what keeps messages from these addresses, with two queries for any number of them. */
    public Obstacles obstacles(Stream<String> addresses) {
        return new Obstacles(suppressions.concerning(addresses), configuredChannels.current());
    }

    public SmsReplies smsReplies() {
        return smsReplies;
    }

    public Pauses pauses() {
        return pauses;
    }

    public Installation installation() {
        return new Installation(database);
    }

    public BouncedAddresses bouncedAddresses() {
        return new BouncedAddresses(database);
    }

    public ProviderStatuses providerStatuses() {
        return new ProviderStatuses(installation());
    }

    public Restores restores() {
        return restores;
    }

    public ConfiguredChannels configuredChannels() {
        return configuredChannels;
    }

    public WorkerHeartbeat heartbeat() {
        return heartbeat;
    }

    public Turns turns() {
        return new Turns(database);
    }

    public StripeCustomers stripeCustomers() {
        return new StripeCustomers(database);
    }

    public StripeSubscriptions stripeSubscriptions() {
        return new StripeSubscriptions(database);
    }

    public Ledger ledger() {
        return ledger;
    }

    public Planning planning() {
        return planning;
    }

    public ContractReviewer reviewer() {
        return reviewer;
    }

    public Erasure erasure() {
        return erasure;
    }

    public Audit audit() {
        return audit;
    }

    public Orders orders() {
        return orders;
    }

    public ApiKeys apiKeys() {
        return new ApiKeys(database);
    }

    public Passes passes() {
        return new Passes(database);
    }

    public Census census() {
        return new Census(database);
    }

    /** Throws if the database cannot be reached. */
    public void ping() {
        database.sql("SELECT 1").query().singleValue();
    }

    @Override
    public void close() {
        ledger.close();
        database.close();
    }
}
