package dev.tickler.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** SendGrid's receipts: batched, signed and retried. */
final class EventWebhook {
    /**
     * A TEST KEY, published on purpose. It protects nothing, and is fixed so that another process can be given its
     * public half, {@link Simulator#SENDGRID_WEBHOOK_KEY}, before the simulator starts.
     */
    private static final String TEST_PRIVATE_KEY =
            "MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgIvC6Ea4E9TJP62ZeAzRZPywjtqtcIZttty/X"
                    + "2wMGkeWhRANCAASUNSE+bGko3QBaChwqlqikk0Nc/DAQmF77CIKf4ZfX1vsuFnyXHRJEaPpNUB3EV/5Il6j+TUeCgvWbRhto1v+O";

    /** Each kind of event has a switch of its own. These are their names in the webhook's settings. */
    static final Set<String> SWITCHES = Set.of(
            "processed",
            "delivered",
            "bounce",
            "dropped",
            "deferred",
            "unsubscribe",
            "spam_report",
            "group_unsubscribe",
            "group_resubscribe",
            "open",
            "click");

    private static final Duration BATCH_WINDOW = Duration.ofMillis(25);
    private static final int MAX_BATCH_SIZE = 1000;

    // The delay doubles, so the retries span 51 seconds, which is enough for a receiver to restart.
    private static final Duration FIRST_RETRY_DELAY = Duration.ofMillis(100);
    private static final int MAX_RETRIES = 9;

    private final BlockingQueue<ObjectNode> due = new LinkedBlockingQueue<>();
    private final FaultScript script;
    private final WebhookPoster poster;
    private final BackgroundTasks background;

    EventWebhook(FaultScript script, WebhookPoster poster, BackgroundTasks background) {
        this.script = script;
        this.poster = poster;
        this.background = background;
    }

    List<ReceiptScheduler.Receipt> receiptsFor(DelayedMessageLog.Entry<Email> entry, boolean lateBounce) {
        Behaviour behaviour = script.behaviour();
        if (behaviour.sendGridWebhook() == null) {
            return List.of();
        }
        Stream<ReceiptScheduler.Receipt> regular = entry.message().events().stream()
                .filter(event -> behaviour.sendGridEvents().contains(event.toString()))
                .map(event -> () -> due.add(describe(entry, event)));
        return lateBounce && behaviour.sendGridEvents().contains("bounce")
                ? Stream.concat(regular, Stream.<ReceiptScheduler.Receipt>of(() -> due.add(describeLateBounce(entry))))
                        .toList()
                : regular.toList();
    }

    /** The answer to {@code GET /v3/user/webhooks/event/settings/all}. With no webhook, SendGrid lists an empty one. */
    ObjectNode settings() {
        Behaviour behaviour = script.behaviour();
        ObjectNode webhook = SimulatorJson.object();
        if (behaviour.sendGridWebhook() != null) {
            webhook.put("enabled", true)
                    .put("url", behaviour.sendGridWebhook().toString())
                    .put("public_key", Simulator.SENDGRID_WEBHOOK_KEY);
            SWITCHES.forEach(
                    name -> webhook.put(name, behaviour.sendGridEvents().contains(name)));
        }
        return SimulatorJson.object().put("max_allowed", 5).putPOJO("webhooks", List.of(webhook));
    }

    /** Runs until the simulator closes. */
    void postBatches() throws InterruptedException {
        while (true) {
            var batch = new ArrayList<>(List.of(due.take()));
            if (due.size() < MAX_BATCH_SIZE) {
                Thread.sleep(BATCH_WINDOW);
            }
            due.drainTo(batch, MAX_BATCH_SIZE - 1);
            String body = SimulatorJson.MAPPER.writeValueAsString(batch);
            if (!post(body)) {
                background.run(() -> retry(body));
            }
        }
    }

    private void retry(String body) throws InterruptedException {
        for (int retry = 0; retry < MAX_RETRIES; retry++) {
            Thread.sleep(FIRST_RETRY_DELAY.multipliedBy(1L << retry));
            if (post(body)) {
                return;
            }
        }
    }

    /** Returns false if the batch must be retried. It rereads the URL, which a restarted receiver may change. */
    private boolean post(String body) throws InterruptedException {
        URI url = script.behaviour().sendGridWebhook();
        if (url == null) {
            return true;
        }
        String timestamp = Long.toString(Instant.now().getEpochSecond());
        Map<String, String> headers = Map.of(
                "Content-Type",
                "application/json;charset=utf-8",
                "X-Twilio-Email-Event-Webhook-Timestamp",
                timestamp,
                "X-Twilio-Email-Event-Webhook-Signature",
                sign(timestamp + body));
        return poster.post(url, headers, body);
    }

    private static ObjectNode describe(DelayedMessageLog.Entry<Email> entry, Email.Event event) {
        ObjectNode json = SimulatorJson.object();
        entry.message().customArgs().forEach(json::put);
        // SendGrid's own fields come last, because they win over a custom argument of the same name.
        return json.setAll(entry.message().describe(event, VendorIds.sendGrid(), entry.acceptedAt()));
    }

    private static ObjectNode describeLateBounce(DelayedMessageLog.Entry<Email> entry) {
        return entry.message()
                .describe(Email.Event.BOUNCE, VendorIds.sendGrid(), Instant.now())
                .remove(List.of("sg_message_id", "smtp-id", "category"));
    }

    static String sign(String payload) {
        try {
            var key = new PKCS8EncodedKeySpec(Base64.getDecoder().decode(TEST_PRIVATE_KEY));
            var ecdsa = Signature.getInstance("SHA256withECDSA");
            ecdsa.initSign(KeyFactory.getInstance("EC").generatePrivate(key));
            ecdsa.update(payload.getBytes(UTF_8));
            return Base64.getEncoder().encodeToString(ecdsa.sign());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This JDK cannot sign with P-256", e);
        }
    }
}
