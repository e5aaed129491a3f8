package dev.tickler.simulator;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** SendGrid's mail send endpoint, credentials and errors. */
final class SimulatedSendGrid implements Vendor<MailRequest> {
    record Problem(String message, @Nullable String field) {}

    private final DelayedMessageLog<Email> log;
    private final EventWebhook webhook;
    private final FaultScript script;
    private final Set<String> bounceList = ConcurrentHashMap.newKeySet();

    SimulatedSendGrid(DelayedMessageLog<Email> log, EventWebhook webhook, FaultScript script) {
        this.script = script;
        this.log = log;
        this.webhook = webhook;
    }

    static Response errors(int status, List<Problem> problems) {
        return Response.json(status, Map.of("errors", problems));
    }

    static Response error(int status, String message) {
        return errors(status, List.of(new Problem(message, null)));
    }

    Response scopes(Request request) {
        return authenticates(request)
                ? Response.json(200, Map.of("scopes", List.of("mail.send")))
                : error(401, Fault.NONE);
    }

    Response webhookSettings(Request request) {
        return authenticates(request) ? Response.json(200, webhook.settings()) : error(401, Fault.NONE);
    }

    @Override
    public VendorName provider() {
        return VendorName.SENDGRID;
    }

    @Override
    public boolean authenticates(Request request) {
        return request.header("Authorization").equals("Bearer " + Simulator.SENDGRID_API_KEY);
    }

    @Override
    public MailRequest read(Request request) {
        return MailRequest.read(request, script.behaviour().sendGridTracking());
    }

    @Override
    public Acceptance accept(MailRequest mail, Fault fault) {
        String messageId = VendorIds.sendGrid();
        var receipts = new ArrayList<ReceiptScheduler.Receipt>();
        int position = 0;
        for (MailRequest.Copy copy : mail.copies()) {
            var email = new Email(
                    messageId + ".recvd-simulator." + position++,
                    copy.envelope(),
                    copy.customArgs(),
                    mail.categories(),
                    resultOf(mail, copy, fault));
            receipts.addAll(webhook.receiptsFor(log.add(email.id(), email.to(), email), fault.lateBounce()));
        }
        return new Acceptance(messageId, Response.empty(202).withHeader("X-Message-Id", messageId), receipts);
    }

    /** An address stays on the bounce list even after a mail that bypassed the list has been delivered. */
    private Email.Event resultOf(MailRequest mail, MailRequest.Copy copy, Fault fault) {
        String address = copy.envelope().to().toLowerCase(Locale.ROOT);
        if (bounceList.contains(address) && !mail.bypassesBounceList()) {
            return Email.Event.DROPPED;
        }
        if (fault.undeliverable() || fault.lateBounce()) {
            bounceList.add(address);
        }
        return fault.undeliverable() ? Email.Event.BOUNCE : Email.Event.DELIVERED;
    }

    @Override
    public Response badRequest(String cause) {
        return error(400, cause);
    }

    @Override
    public Response error(int status, Fault fault) {
        Response reply = error(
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
