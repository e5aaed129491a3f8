package dev.tickler.simulator;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** SendGrid's mail send endpoint, credentials and errors. */
final class SendGrid implements Vendor<MailRequest> {
    record Problem(String message, @Nullable String field) {}

    private final MessageLog<Email> log;
    private final EventWebhook webhook;

    SendGrid(MessageLog<Email> log, EventWebhook webhook) {
        this.log = log;
        this.webhook = webhook;
    }

    static Reply errors(int status, List<Problem> problems) {
        return Reply.json(status, Map.of("errors", problems));
    }

    static Reply error(int status, String message) {
        return errors(status, List.of(new Problem(message, null)));
    }

    Reply scopes(Request request) {
        return authenticates(request)
                ? Reply.json(200, Map.of("scopes", List.of("mail.send")))
                : error(401, Fault.NONE);
    }

    @Override
    public Provider provider() {
        return Provider.SENDGRID;
    }

    @Override
    public boolean authenticates(Request request) {
        return request.header("Authorization").equals("Bearer " + Simulator.SENDGRID_API_KEY);
    }

    @Override
    public MailRequest read(Request request) {
        return MailRequest.read(request);
    }

    @Override
    public Acceptance accept(MailRequest mail, Fault fault) {
        String messageId = Ids.sendGrid();
        var receipts = new ArrayList<Receipts.Receipt>();
        int position = 0;
        for (MailRequest.Copy copy : mail.copies()) {
            var email = new Email(
                    messageId + ".recvd-simulator." + position++,
                    copy.envelope(),
                    copy.customArgs(),
                    mail.categories(),
                    fault.undeliverable());
            receipts.addAll(webhook.receiptsFor(log.add(email.id(), email.to(), email)));
        }
        return new Acceptance(messageId, Reply.empty(202).withHeader("X-Message-Id", messageId), receipts);
    }

    @Override
    public Reply badRequest(String cause) {
        return error(400, cause);
    }

    @Override
    public Reply error(int status, Fault fault) {
        Reply reply = error(
                status,
                switch (status) {
                    case 401 -> "The provided authorization grant is invalid, expired, or revoked";
                    case 403 -> "access forbidden";
                    case 429 -> "too many requests";
                    default -> status >= 500 ? "internal server error" : "bad request";
                });
        Duration wait = fault.retryAfter();
        if (wait == null) {
            return reply;
        }
        // Rounded up, so that a client that obeys the hint never comes back early.
        Instant reset =
                Instant.now().plus(fault.delay()).plus(wait).plusSeconds(1).minusNanos(1);
        return reply.withHeader("X-RateLimit-Limit", 10_000)
                .withHeader("X-RateLimit-Remaining", 0)
                .withHeader("X-RateLimit-Reset", reset.getEpochSecond());
    }
}
