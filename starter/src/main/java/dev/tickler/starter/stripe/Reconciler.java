package dev.tickler.starter.stripe;

import dev.tickler.domain.plan.PassedSteps;
import dev.tickler.intake.config.Tenants;
import dev.tickler.platform.Loop;
import dev.tickler.starter.intake.Intake;
import dev.tickler.store.Store;
import dev.tickler.store.StripeCustomers;
import dev.tickler.store.StripeSubscriptions;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/**
 * Keeps contracts in line with Stripe. News is stored first and taken in after, so the loop can finish what a crash
 * left half done.
 */
@Component
class Reconciler extends Loop {
    private static final int PAGE = 100;

    private final StripeCustomers customers;
    private final StripeSubscriptions subscriptions;
    private final Intake intake;
    private final Supplier<Tenants> tenants;
    private final InstantSource clock;

    Reconciler(Store store, Intake intake, Supplier<Tenants> tenants, InstantSource clock) {
        super("turn Stripe subscriptions into contracts");
        this.customers = store.stripeCustomers();
        this.subscriptions = store.stripeSubscriptions();
        this.intake = intake;
        this.tenants = tenants;
        this.clock = clock;
    }

    /**
     * By the time it returns, the customer's contracts have followed, so here too a cancel wins. False if the news was
     * dropped because it is about an erased contract.
     */
    boolean apply(String tenantId, News news) {
        boolean stored = store(tenantId, news);
        takeIn(subscriptions.dueOf(new StripeCustomers.Id(tenantId, news.customerId()), clock.instant()));
        return stored;
    }

    /** The subscription comes first, because whether its customer may be stored depends on it. */
    boolean store(String tenantId, News news) {
        StripeCustomers.Id id = new StripeCustomers.Id(tenantId, news.customerId());
        News.OfSubscription subscription = news.subscription();
        History.Version<Customer> customer = news.customer();
        boolean storedSubscription = subscription != null && storeSubscription(id, subscription);
        boolean storedCustomer = customer != null && storeCustomer(id, customer);
        return storedSubscription || storedCustomer;
    }

    private boolean storeSubscription(StripeCustomers.Id id, News.OfSubscription subscription) {
        return subscriptions.change(
                id,
                subscription.id(),
                json -> History.parse(json, Subscription.class)
                        .with(subscription.version())
                        .toJson());
    }

    private boolean storeCustomer(StripeCustomers.Id id, History.Version<Customer> customer) {
        return customers.change(id, row -> {
            History<Customer> history =
                    History.parse(row.history(), Customer.class).with(customer);
            return new StripeCustomers.Row(
                    history.toJson(),
                    history.knownFirstHand(),
                    row.hadAddress() || customer.after().hasAddress());
        });
    }

    /** The configuration may have gained the policy that a subscription is waiting for. */
    @Override
    public void start() {
        subscriptions.makeWaitingDue();
        super.start();
    }

    @Override
    protected Duration round() {
        List<StripeSubscriptions.Due> due = subscriptions.due(clock.instant(), PAGE);
        takeIn(due);
        return due.size() == PAGE ? Duration.ZERO : Duration.ofSeconds(2);
    }

    private void takeIn(List<StripeSubscriptions.Due> due) {
        for (StripeSubscriptions.Due subscription : due) {
            Draft draft =
                    Draft.of(subscription, tenants.get().get(subscription.key().tenantId()), clock.instant());
            Optional<Intake.Result> result = Optional.ofNullable(draft.event())
                    .map(event ->
                            intake.take(List.of(event), PassedSteps.CATCH_UP).getFirst());
            if (result.filter(Intake.Result::wasForAnErasedContract).isPresent()) {
                // The subscription was stored while its contract was being erased.
                subscriptions.erase(subscription.key());
                continue;
            }
            String refusal = result.map(Intake.Result::detail).orElse(null);
            subscriptions.settle(
                    subscription, refusal == null ? draft.obstacle() : refusal, draft.until(), clock.instant());
        }
    }
}
