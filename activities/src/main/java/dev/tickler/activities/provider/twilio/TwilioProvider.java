package dev.tickler.activities.provider.twilio;

import com.twilio.http.TwilioRestClient;
import com.twilio.rest.api.v2010.account.MessageCreator;
import com.twilio.type.PhoneNumber;
import dev.tickler.activities.provider.ErrorResponseException;
import dev.tickler.activities.provider.MessageLog;
import dev.tickler.activities.provider.Provider;
import dev.tickler.activities.provider.ProviderAccount;
import dev.tickler.activities.provider.ProviderResponse;
import dev.tickler.activities.provider.SingleAttemptHttpClient;
import dev.tickler.domain.calendar.SmsHours;
import dev.tickler.domain.reminder.ErrorCodes;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.intake.config.SmsSenders;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.Message;
import dev.tickler.platform.providers.TwilioStatuses;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Sends SMS through Twilio. The idempotency key goes in the callback URL, and a part of it in the text. */
public final class TwilioProvider implements Provider {
    private static final int QUEUE_FULL = 21611;

    /** Errors in the sender or the callback URL, which affect every message. */
    private static final Set<Integer> BAD_SENDER = Set.of(21212, 21603, 21609, 21660, 21661, 21701, 21705, 21790);

    private static final long MAX_VALIDITY_SECONDS = 36_000;

    /** By default Twilio repeats a callback once, and only if it could not connect. */
    private static final String RETRY_CALLBACKS = "#rc=3&rp=all";

    private final ProviderAccount account;
    private final Tenants tenants;
    private final @Nullable URI publicUrl;
    private final InstantSource clock;
    private final SingleAttemptHttpClient http;
    private final TwilioRestClient client;
    private final SenderRefusals refusals = new SenderRefusals();

    public TwilioProvider(ProviderAccount account, Tenants tenants, @Nullable URI publicUrl, InstantSource clock) {
        this.account = account;
        this.tenants = tenants;
        this.publicUrl = publicUrl;
        this.clock = clock;
        http = new SingleAttemptHttpClient(account, clock);
        client = new TwilioTransport(account.baseUrl(), http).clientFor(account);
    }

    @Override
    public String accountId() {
        return account.id();
    }

    @Override
    public String senderOf(String tenantId) {
        return tenants.smsSender(tenantId, account.from());
    }

    @Override
    public Call prepare(Reminder reminder, Message message, boolean hasBounced, Instant at) {
        PhoneNumber to = new PhoneNumber(reminder.key().address());
        String from = senderOf(reminder.key().contract().tenantId());
        MessageCreator creator = SmsSenders.isMessagingService(from)
                ? new MessageCreator(to, from, message.text())
                : new MessageCreator(to, new PhoneNumber(from), message.text());
        if (publicUrl != null) {
            creator.setStatusCallback(URI.create(publicUrl + TwilioStatuses.STATUS_PATH + "?key="
                    + reminder.id().idempotencyKey() + RETRY_CALLBACKS));
        }
        Instant evening = SmsHours.closeOn(at, reminder.plan().renewal().zone());
        return instant -> http.send(instant, () -> {
            // Otherwise it could wait ten hours in Twilio's queue, and arrive at night.
            creator.setValidityPeriod(
                    (int) Math.clamp(Duration.between(clock.instant(), evening).toSeconds(), 1, MAX_VALIDITY_SECONDS));
            try {
                String sid = creator.create(client).getSid();
                refusals.accepted(from);
                return new Outcome.Accepted("http-201", "HTTP 201", sid);
            } catch (ErrorResponseException e) {
                return outcomeOf(e.response(), from, reminder.key().address());
            }
        });
    }

    @Override
    public MessageLog log() {
        return new TwilioLog(accountId(), client, http);
    }

    @Override
    public void close() {
        http.close();
    }

    private Outcome outcomeOf(ProviderResponse response, String from, String to) {
        JsonNode error = response.json();
        int number = error.path("code").asInt(0);
        String code =
                number != 0 && ErrorCodes.isSafe(String.valueOf(number)) ? String.valueOf(number) : response.httpCode();
        String explanation = (number == 0 ? "" : "error " + number + ", ")
                + error.path("message").asString("");
        if (response.status() / 100 != 4) {
            return response.failure(code, explanation, clock.instant());
        }
        String answer = response.answer(explanation);
        return switch (number) {
            case QUEUE_FULL -> new Outcome.NotSent(code, answer, response.retryAfter(clock.instant()));
            case TwilioStatuses.OPTED_OUT -> new Outcome.OptedOut(code, answer);
            default ->
                BAD_SENDER.contains(number)
                                || (TwilioStatuses.SENDER_CANNOT_REACH.contains(number)
                                        && refusals.blamesSender(from, to))
                        ? new Outcome.ProviderTrouble(code, answer, Duration.ZERO)
                        : response.failure(code, explanation, clock.instant());
        };
    }
}
