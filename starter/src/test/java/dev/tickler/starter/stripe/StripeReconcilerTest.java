package dev.tickler.starter.stripe;

import static dev.tickler.starter.stripe.StripeEventBuilder.customer;
import static dev.tickler.starter.stripe.StripeEventBuilder.invoice;
import static dev.tickler.starter.stripe.StripeEventBuilder.subscription;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.intake.config.Tenants;
import dev.tickler.intake.fields.JsonInput;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.LocalPostgres;
import dev.tickler.sandbox.Ports;
import dev.tickler.starter.intake.IntakeFixture;
import dev.tickler.store.Backlog;
import dev.tickler.store.StripeSubscriptionRepository;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"SQLite", "PostgreSQL"})
class StripeReconcilerTest {
    private static final ContractKey SUBSCRIPTION = new ContractKey("acme", "sub_1");
    private static final String OLD = "old@example.com";
    private static final String NEW = "new@example.com";

    @Parameter
    String database;

    private IntakeFixture fixture;
    private StripeReconciler reconciler;

    @BeforeEach
    void open(@TempDir Path folder) {
        fixture = database.equals("SQLite")
                ? IntakeFixture.in(folder)
                : new IntakeFixture(LocalPostgres.shared().newDatabase());
        reconciler = new StripeReconciler(
                fixture.store.stripeCustomers(),
                fixture.store.stripeSubscriptions(),
                fixture.intake,
                () -> Tenants.UNCONFIGURED,
                fixture,
                fixture.election());
    }

    @AfterEach
    void close() {
        fixture.close();
    }

    @Test
    void waitsForTheAddressAndThenFollowsIt() {
        apply(subscription("created", 0));
        assertThat(fixture.contract("acme", "sub_1")).isEmpty();
        assertThat(waiting()).singleElement().asString().contains("has not come from Stripe");
        assertThat(fixture.store.stripeSubscriptions().backlog()).isEqualTo(new Backlog(1, IntakeFixture.START));

        apply(invoice(9, OLD));
        assertThat(email()).isEqualTo(OLD);
        assertThat(waiting()).isEmpty();

        apply(customer("updated", 5, NEW), customer("created", 0, OLD), invoice(10, OLD));
        assertThat(email()).isEqualTo(NEW);

        apply(customer("updated", 6, null));
        assertThat(contract().cancelled()).isTrue();
        assertThat(waiting()).singleElement().asString().contains("no valid email");

        apply(customer("updated", 7, OLD));
        assertThat(email()).isEqualTo(OLD);
    }

    @Test
    void aNewAddressRevivesNothingCancelledInStripeOrThroughTheApi() {
        apply(
                customer("created", 0, OLD),
                subscription("created", 0),
                subscription("updated", 0).changing("/cancel_at_period_end", false, true));
        apply(customer("updated", 1, NEW));
        assertThat(contract().cancelled()).isTrue();

        apply(subscription("updated", 0).changing("/cancel_at_period_end", true, false));
        assertThat(email()).isEqualTo(NEW);

        fixture.intake.accept(List.of(JsonInput.parse("""
                {"eventId": "by-hand", "type": "contract.cancelled", "occurredAt": "2027-02-10T11:00:30Z",
                 "tenantId": "acme", "contractId": "sub_1"}""".getBytes(UTF_8))), CatchUpMode.CATCH_UP);
        apply(customer("updated", 60, OLD));
        assertThat(contract().cancelled()).isTrue();
    }

    @Test
    void takesChoicesFromMetadataAndListsBadOnes() {
        StripeEventBuilder customer = customer("created", 0, OLD)
                .with("/phone", "06 39 98 12 34")
                .with("/address/country", "FR")
                .with("/preferred_locales", List.of("fr-FR"))
                .with(
                        "/metadata",
                        Map.of(
                                "tickler_notice_days",
                                "60",
                                "tickler_time_zone",
                                "Pacific/Auckland",
                                "tickler_sms_consent",
                                "true",
                                "crm",
                                "17"));
        apply(subscription("created", 0)
                .with("/customer", customer.object())
                .with("/metadata/tickler_notice_dayz", "30"));
        assertThat(waiting()).singleElement().asString().contains("tickler_notice_dayz is not a known field");

        apply(subscription("updated", 1).with("/metadata/tickler_policy", "gold"));
        assertThat(waiting()).singleElement().asString().contains("policy must be one of");

        apply(subscription("updated", 2).with("/metadata/tickler_notice_days", "30"));
        assertThat(terms())
                .returns(30, ContractTerms::noticeDays)
                .returns(LocalDate.parse("2027-10-02"), ContractTerms::renewalDate)
                .returns(Locale.FRANCE, ContractTerms::locale)
                .returns(
                        List.of(new Recipient("Example Logistics Ltd", OLD, "+33639981234", true)),
                        ContractTerms::recipients);
    }

    @Test
    void countsFromThe31stOnceThatDayIsOver() {
        fixture.advance(Duration.ofDays(49));
        apply(
                customer("created", 0, OLD),
                subscription("created", 0)
                        .with(
                                "/billing_cycle_anchor",
                                Instant.parse("2027-03-31T08:00:00Z").getEpochSecond())
                        .withItem(
                                "/current_period_end",
                                Instant.parse("2027-04-30T08:00:00Z").getEpochSecond())
                        .withItem("/price/recurring/interval", "month"));
        assertThat(nextRenewals()).startsWith("2027-04-30");

        fixture.advance(Duration.ofDays(1));
        reconciler.runAsLeader();
        assertThat(nextRenewals()).containsExactly("2027-04-30", "2027-05-31", "2027-06-30");
    }

    @Test
    void appliesAnEventThatWasStoredJustBeforeACrash() {
        reconciler.store("acme", subscription("created", 0).parsed());
        reconciler.store("acme", customer("created", 0, OLD).parsed());
        assertThat(fixture.contract("acme", "sub_1")).isEmpty();

        reconciler.runAsLeader();

        assertThat(email()).isEqualTo(OLD);
        assertThat(fixture.store.stripeSubscriptions().due(fixture.instant(), 10))
                .isEmpty();
    }

    @Test
    void losesNothingAmongConcurrentEvents() {
        List<StripeEventBuilder> events = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            events.add(subscription("created", 0).with("/id", "sub_" + i));
            events.add(customer("updated", i, i + "@example.com"));
        }
        events.stream()
                .map(event -> CompletableFuture.runAsync(() -> apply(event), Thread::startVirtualThread))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(IntStream.range(0, 10)
                        .mapToObj(i -> fixture.contract("acme", "sub_" + i)
                                .orElseThrow()
                                .terms()
                                .recipients()
                                .getFirst()
                                .email()))
                .containsOnly("9@example.com");
        assertThat(waiting()).isEmpty();
    }

    @Test
    void fetchesAMissingCustomerDespiteAnOutageAndARefusal() throws IOException {
        Queue<Integer> statuses = new ConcurrentLinkedQueue<>(List.of(503, 401, 200));
        List<String> requests = new CopyOnWriteArrayList<>();
        HttpServer stripe = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        stripe.createContext("/", exchange -> {
            requests.add(exchange.getRequestURI() + " "
                    + exchange.getRequestHeaders().getFirst("Authorization"));
            exchange.sendResponseHeaders(statuses.remove(), 0);
            exchange.getResponseBody()
                    .write(customer("created", 0, OLD).object().toString().getBytes(UTF_8));
            exchange.close();
        });
        stripe.start();
        try {
            Settings settings = new Settings(Map.of(
                    "STRIPE_API_KEY_ACME",
                    "rk_test",
                    "STRIPE_BASE_URL",
                    Ports.url(stripe.getAddress().getPort()).toString()));
            StripeCustomerFetcher fetch = new StripeCustomerFetcher(
                    settings.bind(StripeProperties.class),
                    new StripeSecrets(settings, Tenants.UNCONFIGURED, fixture.store.installation()),
                    fixture.store.stripeCustomers(),
                    reconciler,
                    fixture,
                    fixture.election());
            apply(subscription("updated", 0));

            assertThatThrownBy(fetch::runAsLeader).hasMessageContaining("503");
            for (Duration wait :
                    List.of(Duration.ofMinutes(1), Duration.ofMinutes(1), Duration.ofHours(1), Duration.ofHours(2))) {
                assertThat(waiting().isEmpty()).isEqualTo(statuses.isEmpty());
                fixture.advance(wait);
                fetch.runAsLeader();
            }
        } finally {
            stripe.stop(0);
        }
        assertThat(requests).hasSize(3).containsOnly("/v1/customers/cus_1 Bearer rk_test");
        assertThat(email()).isEqualTo(OLD);

        apply(customer("updated", 1, NEW));
        assertThat(email()).isEqualTo(NEW);
    }

    @Test
    void keepsNothingOfAnErasedSubscriptionUntilItIsReinstated() {
        StripeEventBuilder[] stripeEvent = {
            customer("updated", 5, NEW),
            invoice(6, NEW),
            subscription("updated", 7)
                    .with("/customer", customer("updated", 7, NEW).object())
        };
        apply(customer("created", 0, OLD), subscription("created", 0));
        fixture.store.erasure().erase(SUBSCRIPTION, "on-call");

        apply(stripeEvent);

        assertThat(contract().terms()).isNull();
        assertThat(stripeTables()).doesNotContain("example.com", "Logistics", "amount");
        assertThat(waiting()).isEmpty();
        assertThat(fixture.store.stripeSubscriptions().due(fixture.instant(), 10))
                .isEmpty();
        assertThat(fixture.store.stripeCustomers().toFetch(fixture.instant(), 10))
                .isEmpty();

        fixture.store.editor().reinstate(SUBSCRIPTION, "on-call");
        apply(stripeEvent);

        assertThat(email()).isEqualTo(NEW);
    }

    @Test
    void aSubscriptionThatWasErasedWhileItWaitedStaysErased() {
        apply(subscription("created", 0));
        fixture.store.erasure().erase(SUBSCRIPTION, "on-call");

        apply(customer("created", 1, OLD), subscription("updated", 2));

        assertThat(contract().erased()).isTrue();
        assertThat(stripeTables()).doesNotContain(OLD);
    }

    @Test
    void anErasedSubscriptionDoesNotHoldBackAnotherOfTheSameCustomer() {
        apply(customer("created", 0, OLD), subscription("created", 0));
        fixture.store.erasure().erase(SUBSCRIPTION, "on-call");

        apply(subscription("created", 1)
                .with("/id", "sub_2")
                .with("/customer", customer("updated", 1, NEW).object()));

        assertThat(fixture.contract("acme", "sub_2").orElseThrow().terms().addresses())
                .containsExactly(NEW);
        assertThat(contract().terms()).isNull();
        assertThat(waiting()).isEmpty();
    }

    private String stripeTables() {
        return Stream.of("stripe_customers", "stripe_subscriptions")
                .map(table ->
                        fixture.database.sql("SELECT * FROM " + table).query().listOfRows())
                .toList()
                .toString();
    }

    private void apply(StripeEventBuilder... events) {
        Stream.of(events).forEach(event -> reconciler.apply("acme", event.parsed()));
    }

    private Contract contract() {
        return fixture.contract("acme", "sub_1").orElseThrow();
    }

    private ContractTerms terms() {
        return contract().termsInForce().orElseThrow();
    }

    private String email() {
        return terms().recipients().getFirst().email();
    }

    private Stream<String> nextRenewals() {
        return terms().renewals()
                .upcoming(fixture.instant())
                .limit(3)
                .map(renewal -> renewal.date().toString());
    }

    private List<String> waiting() {
        return fixture.store.stripeSubscriptions().waiting("acme", "", 100).stream()
                .map(StripeSubscriptionRepository.Waiting::reason)
                .toList();
    }
}
