package dev.tickler.activities.provider.twilio;

import static java.util.Objects.requireNonNullElse;

import com.twilio.base.Page;
import com.twilio.http.TwilioRestClient;
import com.twilio.rest.api.v2010.account.Message;
import com.twilio.rest.api.v2010.account.MessageReader;
import com.twilio.type.PhoneNumber;
import dev.tickler.activities.provider.MessageLog;
import dev.tickler.activities.provider.SingleAttemptHttpClient;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.platform.providers.TwilioStatuses;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * Twilio's list of messages. It has no field for a key of ours, so a message is known by the reference in its text. Its
 * date filter goes by the time of sending, which a queued message lacks, so a number's whole list is read.
 */
record TwilioLog(String accountId, TwilioRestClient client, SingleAttemptHttpClient http) implements MessageLog {
    private static final int PAGE_SIZE = 1000;
    private static final int MAX_PAGES = 50;
    private static final String PROBE_NUMBER = "+12025550199";

    @Override
    public boolean listsAnySince(Instant instant) {
        // Incoming messages may be listed sooner than outgoing ones, so they do not show that the log has caught up.
        return http.lookUp(() -> Message.reader().setPageSize(50L).firstPage(client)).getRecords().stream()
                .anyMatch(message -> isOutbound(message)
                        && message.getDateCreated() != null
                        && !message.getDateCreated().toInstant().isBefore(instant));
    }

    @Override
    public List<Receipt> messagesOf(Reminder reminder) {
        return matching(reminder, allTo(reminder.key().address()));
    }

    @Override
    public void probe() {
        listsAnySince(Instant.now());
        allTo(PROBE_NUMBER);
    }

    private List<Message> allTo(String number) {
        MessageReader reader = Message.reader().setTo(new PhoneNumber(number)).setPageSize((long) PAGE_SIZE);
        List<Message> messages = new ArrayList<>();
        Page<Message> page = http.lookUp(() -> reader.firstPage(client));
        for (int pages = 1; page.hasNextPage(); pages++) {
            if (pages == MAX_PAGES) {
                throw new UnreadableException("Twilio's list for this number is too long to read to its end");
            }
            messages.addAll(page.getRecords());
            Page<Message> previous = page;
            page = http.lookUp(() -> reader.nextPage(previous, client));
        }
        messages.addAll(page.getRecords());
        return messages;
    }

    private static List<Receipt> matching(Reminder reminder, List<Message> messages) {
        Instant since = reminder.attempts().getLast().startedAt().minus(CLOCK_SKEW);
        List<Message> recent = messages.stream()
                .filter(message -> isOutbound(message)
                        && (message.getDateCreated() == null
                                || message.getDateCreated().toInstant().isAfter(since)))
                .toList();
        List<Receipt> matching = recent.stream()
                .filter(message -> textOf(message).contains(reminder.id().reference()))
                .map(message -> TwilioStatuses.receipt(
                        String.valueOf(message.getStatus()), message.getSid(), message.getErrorCode()))
                .toList();
        if (matching.isEmpty()
                && recent.stream().anyMatch(message -> textOf(message).isEmpty())) {
            throw new UnreadableException("Twilio has redacted the text of a message that may be this one");
        }
        return matching;
    }

    private static boolean isOutbound(Message message) {
        return message.getDirection() != Message.Direction.INBOUND;
    }

    private static String textOf(Message message) {
        return requireNonNullElse(message.getBody(), "");
    }
}
