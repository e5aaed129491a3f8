package dev.tickler.simulator;

import java.net.URI;
import java.time.Duration;
import java.util.Set;
import java.util.TreeSet;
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
 * @param seed of every random choice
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
        Require.notNegative("latency", latency);
        Require.notNegative("logLag", logLag);
        Require.notNegative("receiptLag", receiptLag);
        Require.share("receiptLoss", receiptLoss);
        Require.share("receiptRepeats", receiptRepeats);
        Require.that(
                sendGridWebhook == null || Poster.canReach(sendGridWebhook),
                "sendGridWebhook must be an http or https URL");
        Require.that(
                sendGridEvents != null && EventWebhook.SWITCHES.containsAll(sendGridEvents),
                "sendGridEvents must be a list of some of " + new TreeSet<>(EventWebhook.SWITCHES));
        Require.that(twilioPageSize > 0, "twilioPageSize must be at least 1");
    }

    public Behaviour withLatency(Duration latency) {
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

    public Behaviour withLogLag(Duration logLag) {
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

    public Behaviour withReceiptLag(Duration receiptLag) {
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

    public Behaviour withReceiptLoss(double receiptLoss) {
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

    public Behaviour withReceiptRepeats(double receiptRepeats) {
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

    public Behaviour withSendGridWebhook(URI sendGridWebhook) {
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

    public Behaviour withSendGridEvents(Set<String> sendGridEvents) {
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

    public Behaviour withSendGridTracking(boolean sendGridTracking) {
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

    public Behaviour withTwilioServiceWebhook(URI twilioServiceWebhook) {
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

    public Behaviour withTwilioPageSize(int twilioPageSize) {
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

    public Behaviour withSeed(long seed) {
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
