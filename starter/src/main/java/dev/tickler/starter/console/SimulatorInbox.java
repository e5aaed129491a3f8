package dev.tickler.starter.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.platform.providers.SendGridProperties;
import dev.tickler.starter.http.ApiException;
import dev.tickler.store.ReminderRepository;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/**
 * The messages that the simulator has received. They include the recipients' working links, so only the admin key may
 * see them.
 */
@Component
class SimulatorInbox {
    static final int MAX_ITEMS = 100;
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** An SMS has an empty subject and no HTML. A status of 0 means that there was no reply. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    public record Item(
            Instant at,
            String to,
            String from,
            String subject,
            String text,
            String html,
            @Nullable String key,
            int status,
            boolean accepted) {}

    private final Optional<URI> simulator;
    private final ReminderRepository reminders;

    SimulatorInbox(TicklerProperties tickler, SendGridProperties sendGrid, ReminderRepository reminders) {
        this.reminders = reminders;
        simulator = tickler.simulated() ? Optional.of(sendGrid.baseUrl()) : Optional.empty();
    }

    boolean exists() {
        return simulator.isPresent();
    }

    /** Newest first. */
    List<Item> latest(@Nullable String to) {
        URI base = simulator.orElseThrow(() -> ApiException.notFound("There is an inbox only when simulating."));
        String query = "?last=" + MAX_ITEMS + (to == null ? "" : "&to=" + URLEncoder.encode(to, UTF_8));
        try {
            Item[] items = client().get()
                    .uri(URI.create(base + "/simulator/inbox" + query))
                    .retrieve()
                    .body(Item[].class);
            return Stream.of(requireNonNull(items))
                    .filter(item -> !isErased(item))
                    .toList()
                    .reversed();
        } catch (RestClientException e) {
            throw new ApiException(HttpStatus.SERVICE_UNAVAILABLE, "The simulator does not answer at " + base + ".");
        }
    }

    Item find(String to, Instant at) {
        return latest(to).stream()
                .filter(item -> item.at().equals(at))
                .findFirst()
                .orElseThrow(() -> ApiException.notFound("The simulator no longer has that message."));
    }

    private boolean isErased(Item item) {
        if (item.key() == null) {
            // An SMS has no key if there is no public URL. An erasure takes the number off its reminder.
            return reminders.attemptedTo(item.to()).stream()
                    .noneMatch(reminder -> item.text().endsWith(reminder.id().reference()));
        }
        return ReminderId.fromKey(item.key())
                .flatMap(reminders::find)
                .filter(reminder -> reminder.key().isErased())
                .isPresent();
    }

    private static RestClient client() {
        SimpleClientHttpRequestFactory requests = new SimpleClientHttpRequestFactory();
        requests.setConnectTimeout(TIMEOUT);
        requests.setReadTimeout(TIMEOUT);
        return RestClient.builder().requestFactory(requests).build();
    }
}
