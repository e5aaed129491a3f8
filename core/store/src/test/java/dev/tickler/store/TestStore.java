package dev.tickler.store;

import java.time.InstantSource;
import org.springframework.context.ConfigurableApplicationContext;

/** Gives tests short names for the beans of a store. */
public record TestStore(ConfigurableApplicationContext context) implements AutoCloseable {
    public TestStore(Database database, InstantSource clock) {
        this(StoreConfiguration.open(database, clock));
    }

    public ContractRepository contracts() {
        return context.getBean(ContractRepository.class);
    }

    public IdResolver ids() {
        return context.getBean(IdResolver.class);
    }

    public ReminderRepository reminders() {
        return context.getBean(ReminderRepository.class);
    }

    public RenewalRepository renewals() {
        return context.getBean(RenewalRepository.class);
    }

    public DeadLetterRepository deadLetters() {
        return context.getBean(DeadLetterRepository.class);
    }

    public DueReminderQuery dueReminders() {
        return context.getBean(DueReminderQuery.class);
    }

    public SqsCopyRepository sqsCopies() {
        return context.getBean(SqsCopyRepository.class);
    }

    public Outbox outbox() {
        return context.getBean(Outbox.class);
    }

    public SuppressionRepository suppressions() {
        return context.getBean(SuppressionRepository.class);
    }

    public SmsReplyRepository smsReplies() {
        return context.getBean(SmsReplyRepository.class);
    }

    public PauseRepository pauses() {
        return context.getBean(PauseRepository.class);
    }

    public InstallationRepository installation() {
        return context.getBean(InstallationRepository.class);
    }

    public BouncedAddressQuery bouncedAddresses() {
        return context.getBean(BouncedAddressQuery.class);
    }

    public ProviderStatusRepository providerStatuses() {
        return context.getBean(ProviderStatusRepository.class);
    }

    public RestoreService restores() {
        return context.getBean(RestoreService.class);
    }

    public ConfiguredChannels configuredChannels() {
        return context.getBean(ConfiguredChannels.class);
    }

    public WorkerHeartbeat heartbeat() {
        return context.getBean(WorkerHeartbeat.class);
    }

    public RateLimitRepository rateLimits() {
        return context.getBean(RateLimitRepository.class);
    }

    public StripeCustomerRepository stripeCustomers() {
        return context.getBean(StripeCustomerRepository.class);
    }

    public StripeSubscriptionRepository stripeSubscriptions() {
        return context.getBean(StripeSubscriptionRepository.class);
    }

    public Ledger ledger() {
        return context.getBean(Ledger.class);
    }

    public ContractEditor editor() {
        return context.getBean(ContractEditor.class);
    }

    public ContractReviewer reviewer() {
        return context.getBean(ContractReviewer.class);
    }

    public ErasureService erasure() {
        return context.getBean(ErasureService.class);
    }

    public AuditLog audit() {
        return context.getBean(AuditLog.class);
    }

    public PendingDecisions decisions() {
        return context.getBean(PendingDecisions.class);
    }

    public ApiKeyRepository apiKeys() {
        return context.getBean(ApiKeyRepository.class);
    }

    public SessionTokens sessionTokens() {
        return context.getBean(SessionTokens.class);
    }

    public ReminderStats stats() {
        return context.getBean(ReminderStats.class);
    }

    public Database database() {
        return context.getBean(Database.class);
    }

    public ConditionsReader conditions() {
        return context.getBean(ConditionsReader.class);
    }

    @Override
    public void close() {
        context.close();
    }
}
