package dev.tickler.starter.stripe;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.JsonInput;
import dev.tickler.starter.leader.LeaderElection;
import dev.tickler.starter.leader.LeaderJob;
import dev.tickler.store.StripeCustomerRepository;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Asks Stripe's API for the customers that no event has described, such as those older than the webhook. */
@Component
class StripeCustomerFetcher extends LeaderJob {
    private static final Logger log = LoggerFactory.getLogger(StripeCustomerFetcher.class);
    private static final int PAGE_SIZE = 20;
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration OUTAGE_RETRY_DELAY = Duration.ofSeconds(15);
    private static final Duration REFUSAL_RETRY_DELAY = Duration.ofHours(1);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build();
    private final URI baseUrl;
    private final StripeSecrets secrets;
    private final StripeCustomerRepository customers;
    private final StripeReconciler reconciler;
    private final InstantSource clock;
    private boolean resumed;

    StripeCustomerFetcher(
            StripeProperties stripe,
            StripeSecrets secrets,
            StripeCustomerRepository customers,
            StripeReconciler reconciler,
            InstantSource clock,
            LeaderElection election) {
        super("fetch customers from Stripe", election);
        this.baseUrl = stripe.baseUrl();
        this.secrets = secrets;
        this.customers = customers;
        this.reconciler = reconciler;
        this.clock = clock;
    }

    @Override
    public void start() {
        if (secrets.hasAnyApiKey()) {
            super.start();
        }
    }

    @Override
    protected Duration runAsLeader() {
        if (!resumed) {
            // A wrong key is corrected by a restart, so the first run retries every customer at once.
            customers.resumeFetches();
            resumed = true;
        }
        List<StripeCustomerRepository.Id> unknown = customers.toFetch(clock.instant(), PAGE_SIZE);
        for (StripeCustomerRepository.Id id : unknown) {
            // Postpone before the call, so that one customer that always fails cannot block the others.
            customers.postponeFetch(id, clock.instant().plus(OUTAGE_RETRY_DELAY));
            secrets.of(id.tenantId(), StripeSecrets.API_KEY)
                    .flatMap(key -> fetch(id, key))
                    .ifPresentOrElse(
                            customer -> reconciler.apply(id.tenantId(), StripeEvent.fetched(id.customerId(), customer)),
                            () -> customers.postponeFetch(id, clock.instant().plus(REFUSAL_RETRY_DELAY)));
        }
        return unknown.size() == PAGE_SIZE ? Duration.ZERO : Duration.ofSeconds(1);
    }

    /** Empty if Stripe refuses. Its answers can quote the key or the customer, so none is logged. */
    private Optional<JsonNode> fetch(StripeCustomerRepository.Id id, String key) {
        HttpResponse<byte[]> response = get("/v1/customers/" + id.customerId(), key);
        int status = response.statusCode();
        if (status == 429 || status >= 500) {
            throw new IllegalStateException("Stripe answered HTTP " + status);
        }
        if (status != 200) {
            log.warn(
                    "Stripe answered HTTP {} for customer {} of tenant {}. Check that {} is of the same account and may read customers. The next try is in an hour.",
                    status,
                    id.customerId(),
                    id.tenantId(),
                    StripeSecrets.API_KEY);
            return Optional.empty();
        }
        try {
            JsonNode customer = JsonInput.parse(response.body());
            StripeJson.id(customer.path("id"), "id");
            return Optional.of(customer);
        } catch (InvalidValueException e) {
            throw new IllegalStateException("Stripe's answer is not a customer");
        }
    }

    private HttpResponse<byte[]> get(String path, String key) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(baseUrl + path))
                .header("Authorization", "Bearer " + key)
                .timeout(TIMEOUT)
                .build();
        try {
            return http.send(request, HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
