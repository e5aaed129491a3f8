package dev.tickler.starter.stripe;

import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.intake.config.Tenants;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.intake.IntakeService;
import dev.tickler.starter.leader.LeaderElection;
import dev.tickler.starter.leader.LeaderJob;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import dev.tickler.store.StripeCustomerRepository;
import dev.tickler.store.StripeSubscriptionRepository;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Keeps contracts in line with Stripe. An event is stored first and then applied to the contracts, so the periodic run
 * can finish what a crash interrupted.
 */
@Component
class StripeReconciler extends LeaderJob {
    private static final int PAGE_SIZE = 100;

    private final StripeCustomerRepository customers;
    private final StripeSubscriptionRepository subscriptions;
    private final IntakeService intake;
    private final Supplier<Tenants> tenants;
    private final InstantSource clock;
    private @Nullable Tenants lastTenants;

    StripeReconciler(
            StripeCustomerRepository customers,
            StripeSubscriptionRepository subscriptions,
            IntakeService intake,
            Supplier<Tenants> tenants,
            InstantSource clock,
            LeaderElection election) {
        super("turn Stripe subscriptions into contracts", election);
        this.customers = customers;
        this.subscriptions = subscriptions;
        this.intake = intake;
        this.tenants = tenants;
        this.clock = clock;
    }

    /**
     * Updates the customer's contracts before it returns, so a cancel holds once Stripe has its answer. Returns false
     * if the event was dropped because it is about an erased contract.
     */
    boolean apply(String tenantId, StripeEvent stripeEvent) {
        boolean stored = store(tenantId, stripeEvent);
        updateContracts(subscriptions.dueOf(
                new StripeCustomerRepository.Id(tenantId, stripeEvent.customerId()), clock.instant()));
        return stored;
    }

    /** The subscription comes first, because whether its customer may be stored depends on it. */
    boolean store(String tenantId, StripeEvent stripeEvent) {
        StripeCustomerRepository.Id id = new StripeCustomerRepository.Id(tenantId, stripeEvent.customerId());
        StripeEvent.OfSubscription subscription = stripeEvent.subscription();
        StripeObjectHistory.Version<StripeCustomer> customer = stripeEvent.customer();
        boolean storedSubscription = subscription != null && storeSubscription(id, subscription);
        boolean storedCustomer = customer != null && storeCustomer(id, customer);
        return storedSubscription || storedCustomer;
    }

    private boolean storeSubscription(StripeCustomerRepository.Id id, StripeEvent.OfSubscription subscription) {
        return subscriptions.change(
                id,
                subscription.id(),
                json -> StripeObjectHistory.parse(json, StripeSubscription.class)
                        .with(subscription.version())
                        .toJson());
    }

    private boolean storeCustomer(
            StripeCustomerRepository.Id id, StripeObjectHistory.Version<StripeCustomer> customer) {
        return customers.change(id, row -> {
            StripeObjectHistory<StripeCustomer> history = StripeObjectHistory.parse(row.history(), StripeCustomer.class)
                    .with(customer);
            return new StripeCustomerRepository.Row(
                    history.toJson(),
                    history.isKnownDirectly(),
                    row.hadAddress() || customer.after().hasAddress());
        });
    }

    /** The subscriptions that could not be turned into contracts, and why. */
    Page<StripeSubscriptionRepository.Waiting> waiting(Caller caller, String tenant, Paging paging) {
        return paging.page(
                subscriptions.waiting(
                        caller.scope(tenant), paging.position(ValueParsers::id).orElse(""), paging.toFetch()),
                StripeSubscriptionRepository.Waiting::subscriptionId);
    }

    @Override
    protected Duration runAsLeader() {
        Tenants current = tenants.get();
        if (!current.equals(lastTenants)) {
            // The configuration may have gained the policy that a subscription is waiting for.
            subscriptions.makeWaitingDue();
            lastTenants = current;
        }
        List<StripeSubscriptionRepository.Due> due = subscriptions.due(clock.instant(), PAGE_SIZE);
        updateContracts(due);
        return due.size() == PAGE_SIZE ? Duration.ZERO : Duration.ofSeconds(2);
    }

    private void updateContracts(List<StripeSubscriptionRepository.Due> due) {
        for (StripeSubscriptionRepository.Due subscription : due) {
            SubscriptionContract contract = SubscriptionContract.of(
                    subscription, tenants.get().get(subscription.key().tenantId()), clock.instant());
            Optional<IntakeService.Result> result = Optional.ofNullable(contract.event())
                    .map(event ->
                            intake.accept(List.of(event), CatchUpMode.CATCH_UP).getFirst());
            if (result.filter(IntakeService.Result::wasForAnErasedContract).isPresent()) {
                // The subscription was stored while its contract was being erased.
                subscriptions.erase(subscription.key());
                continue;
            }
            String refusal = result.map(IntakeService.Result::detail).orElse(null);
            subscriptions.recordResult(
                    subscription, refusal == null ? contract.obstacle() : refusal, contract.until(), clock.instant());
        }
    }
}
