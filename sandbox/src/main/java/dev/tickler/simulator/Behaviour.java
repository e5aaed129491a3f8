package dev.tickler.simulator;

import java.net.URI;
import java.time.Duration;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How the providers act when no fault is scripted. The components are also the fields of its JSON form.
 *
 * @param latency delays the reply to every send
 * @param logLag how old a message must be for the logs to list it; a change also affects earlier messages
 * @param receiptLag each receipt is delayed by a random time up to this, which also reorders them
 * @param receiptLoss the share of receipts that are never sent
 * @param receiptRepeats the share of receipts that are sent twice
 * @param sendGridWebhook where SendGrid's receipts go; without it there are none
 * @param sendGridEvents the Event Webhook's switches that are on, by their names in SendGrid's API
 * @param sendGridTracking whether the account adds an unsubscribe link and a pixel to mail that does not turn them off
 * @param twilioServiceWebhook where every Messaging Service says that it sends incoming texts
 * @param twilioPageSize the most messages on a page of Twilio's list, whatever the client asks for
 * @param seed the seed of every random choice
 */
public record Behaviour(
        Duration latency,
        Duration logLag,
        Duration receiptLag,
        double receiptLoss,
        double receiptRepeats,
        @Nullable URI sendGridWebhook,
        Set<String> sendGridEvents,
        boolean sendGridTracking,
        @Nullable URI twilioServiceWebhook,
        int twilioPageSize,
        long seed) {

    public static final Behaviour DEFAULT = new Behaviour(
            Duration.ZERO, Duration.ZERO, Duration.ZERO, 0, 0, null, EventWebhook.SWITCHES, false, null, 1000, 0);

    public Behaviour {
        Preconditions.notNegative("latency", latency);
        Preconditions.notNegative("logLag", logLag);
        Preconditions.notNegative("receiptLag", receiptLag);
        Preconditions.share("receiptLoss", receiptLoss);
        Preconditions.share("receiptRepeats", receiptRepeats);
        Preconditions.that(
                sendGridWebhook == null || WebhookPoster.canReach(sendGridWebhook),
                "sendGridWebhook must be an http or https URL");
        Preconditions.that(
                sendGridEvents != null && EventWebhook.SWITCHES.containsAll(sendGridEvents),
                "sendGridEvents must be a list of some of " + new TreeSet<>(EventWebhook.SWITCHES));
        Preconditions.that(twilioPageSize > 0, "twilioPageSize must be at least 1");
    }

    public Behaviour withLatency(Duration latency) {
        return with(draft -> draft.latency = latency);
    }

    public Behaviour withLogLag(Duration logLag) {
        return with(draft -> draft.logLag = logLag);
    }

    public Behaviour withReceiptLag(Duration receiptLag) {
        return with(draft -> draft.receiptLag = receiptLag);
    }

    public Behaviour withReceiptLoss(double receiptLoss) {
        return with(draft -> draft.receiptLoss = receiptLoss);
    }

    public Behaviour withReceiptRepeats(double receiptRepeats) {
        return with(draft -> draft.receiptRepeats = receiptRepeats);
    }

    public Behaviour withSendGridWebhook(URI sendGridWebhook) {
        return with(draft -> draft.sendGridWebhook = sendGridWebhook);
    }

    public Behaviour withSendGridEvents(Set<String> sendGridEvents) {
        return with(draft -> draft.sendGridEvents = sendGridEvents);
    }

    public Behaviour withSendGridTracking(boolean sendGridTracking) {
        return with(draft -> draft.sendGridTracking = sendGridTracking);
    }

    public Behaviour withTwilioServiceWebhook(URI twilioServiceWebhook) {
        return with(draft -> draft.twilioServiceWebhook = twilioServiceWebhook);
    }

    public Behaviour withTwilioPageSize(int twilioPageSize) {
        return with(draft -> draft.twilioPageSize = twilioPageSize);
    }

    public Behaviour withSeed(long seed) {
        return with(draft -> draft.seed = seed);
    }

    private Behaviour with(Consumer<Draft> change) {
        var draft = new Draft();
        change.accept(draft);
        return draft.toBehaviour();
    }

    /** A mutable copy, so that each method above names only the component that it sets. */
    private final class Draft {
        Duration latency = Behaviour.this.latency;
        Duration logLag = Behaviour.this.logLag;
        Duration receiptLag = Behaviour.this.receiptLag;
        double receiptLoss = Behaviour.this.receiptLoss;
        double receiptRepeats = Behaviour.this.receiptRepeats;

        @Nullable
        URI sendGridWebhook = Behaviour.this.sendGridWebhook;

        Set<String> sendGridEvents = Behaviour.this.sendGridEvents;
        boolean sendGridTracking = Behaviour.this.sendGridTracking;

        @Nullable
        URI twilioServiceWebhook = Behaviour.this.twilioServiceWebhook;

        int twilioPageSize = Behaviour.this.twilioPageSize;
        long seed = Behaviour.this.seed;

        Behaviour toBehaviour() {
            return new Behaviour(
                    latency,
                    logLag,
                    receiptLag,
                    receiptLoss,
                    receiptRepeats,
                    sendGridWebhook,
                    sendGridEvents,
                    sendGridTracking,
                    twilioServiceWebhook,
                    twilioPageSize,
                    seed);
        }
    }
}
