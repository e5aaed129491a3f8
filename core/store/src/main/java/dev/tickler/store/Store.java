package dev.tickler.store;

import java.time.InstantSource;
import java.util.stream.Stream;

/** Everything that Tickler knows: its tables, and the services that change several of them at once. */
public final class Store implements AutoCloseable {
    /** In place of a tenant id. */
    public static final String EVERY_TENANT = "*";

    private final Database database;
    private final ContractRepository contracts;
    private final ReminderRepository reminders;
    private final Outbox outbox;
    private final SuppressionRepository suppressions;
    private final SmsReplyRepository smsReplies;
    private final PauseRepository pauses;
    private final Ledger ledger;
    private final ContractEditor planning;
    private final ContractReviewer reviewer;
    private final AuditLog audit;
    private final PendingDecisions orders;
    private final ErasureService erasure;
    private final RestoreService restores;
    private final ConfiguredChannels configuredChannels;
    private final WorkerHeartbeat heartbeat;

    public Store(Database database, InstantSource clock) {
        this.database = database;
        contracts = new ContractRepository(database);
        reminders = new ReminderRepository(database);
        outbox = new Outbox(database, clock);
        suppressions = new SuppressionRepository(database, clock);
        smsReplies = new SmsReplyRepository(database, suppressions, clock);
        pauses = new PauseRepository(database, clock);
        audit = new AuditLog(database, clock);
        ReviewQueue reviews = new ReviewQueue(database);
        restores = new RestoreService(installation(), pauses, audit, reviews, clock);
        configuredChannels = new ConfiguredChannels(installation(), reviews);
        heartbeat = new WorkerHeartbeat(database, configuredChannels, restores, clock);
        ConditionsReader conditions = new ConditionsReader(suppressions, pauses, restores, configuredChannels);
        ReminderChangeHandler consequences = new ReminderChangeHandler(outbox, suppressions, audit, clock);
        PlanWriter replanner = new PlanWriter(database, conditions, consequences, outbox, clock);
        ledger = new Ledger(database, conditions, consequences, replanner, heartbeat, clock);
        reviewer = new ContractReviewer(database, replanner, clock);
        planning = new ContractEditor(database, replanner, clock);
        orders = new PendingDecisions(database, clock);
        erasure = new ErasureService(this, replanner, clock);
    }

    public ContractRepository contracts() {
        return contracts;
    }

    public IdResolver ids() {
        return new IdResolver(database);
    }

    public ReminderRepository reminders() {
        return reminders;
    }

    public RenewalRepository renewals() {
        return new RenewalRepository(database);
    }

    public DeadLetterRepository deadLetters() {
        return new DeadLetterRepository(database);
    }

    public Outbox outbox() {
        return outbox;
    }

    public SuppressionRepository suppressions() {
        return suppressions;
    }

    /** Reads what keeps messages from these addresses, with two queries for any number of them. */
    public BlockedAddresses obstacles(Stream<String> addresses) {
        return new BlockedAddresses(suppressions.concerning(addresses), configuredChannels.current());
    }

    public SmsReplyRepository smsReplies() {
        return smsReplies;
    }

    public PauseRepository pauses() {
        return pauses;
    }

    public InstallationRepository installation() {
        return new InstallationRepository(database);
    }

    public BouncedAddressQuery bouncedAddresses() {
        return new BouncedAddressQuery(database);
    }

    public ProviderStatusRepository providerStatuses() {
        return new ProviderStatusRepository(installation());
    }

    public RestoreService restores() {
        return restores;
    }

    public ConfiguredChannels configuredChannels() {
        return configuredChannels;
    }

    public WorkerHeartbeat heartbeat() {
        return heartbeat;
    }

    public RateLimitRepository turns() {
        return new RateLimitRepository(database);
    }

    public StripeCustomerRepository stripeCustomers() {
        return new StripeCustomerRepository(database);
    }

    public StripeSubscriptionRepository stripeSubscriptions() {
        return new StripeSubscriptionRepository(database);
    }

    public Ledger ledger() {
        return ledger;
    }

    public ContractEditor planning() {
        return planning;
    }

    public ContractReviewer reviewer() {
        return reviewer;
    }

    public ErasureService erasure() {
        return erasure;
    }

    public AuditLog audit() {
        return audit;
    }

    public PendingDecisions orders() {
        return orders;
    }

    public ApiKeyRepository apiKeys() {
        return new ApiKeyRepository(database);
    }

    public SessionTokens passes() {
        return new SessionTokens(database);
    }

    public ReminderStats census() {
        return new ReminderStats(database);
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
