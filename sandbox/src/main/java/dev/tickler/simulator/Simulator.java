package dev.tickler.simulator;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Simulates SendGrid and Twilio over real HTTP, on one port. Like them it never removes duplicates, so its inbox shows
 * what people would have received.
 */
public final class Simulator implements AutoCloseable {
    public static final String SENDGRID_API_KEY = "SG.simulator.not-a-real-key";
    public static final String TWILIO_ACCOUNT_SID = "AC00000000000000000000000000000000";
    public static final String TWILIO_AUTH_TOKEN = "simulator-not-a-real-token";
    public static final String TWILIO_API_KEY = "SKsimulator";
    public static final String TWILIO_API_SECRET = "simulator-not-a-real-secret";

    /** Verifies SendGrid receipts: Base64 X.509, P-256. Its private half is public, so never trust it in live use. */
    public static final String SENDGRID_WEBHOOK_KEY = "MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAElDUhPmxpKN0AWgocKpaopJNDXPww"
            + "EJhe+wiCn+GX19b7LhZ8lx0SRGj6TVAdxFf+SJeo/k1HgoL1m0YbaNb/jg==";

    private final FaultScript script = new FaultScript();
    private final CallLog inbox = new CallLog();
    private final DelayedMessageLog<Email> emails = new DelayedMessageLog<>(script);
    private final DelayedMessageLog<Sms> texts = new DelayedMessageLog<>(script);
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final BackgroundTasks background = new BackgroundTasks(threads);
    private final WebhookPoster poster = new WebhookPoster();
    private final EventWebhook webhook = new EventWebhook(script, poster, background);
    private final SimulatorServer server;

    private Simulator(InetSocketAddress address) {
        server = new SimulatorServer(address, threads, routes());
        background.run(webhook::postBatches);
    }

    /** Starts on a free port of the loopback address. */
    public static Simulator start() {
        return start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    }

    public static Simulator start(InetSocketAddress address) {
        return new Simulator(address);
    }

    /** The base URL of both providers, with no trailing slash. */
    public URI url() {
        return server.url();
    }

    /** A snapshot of every send request in order of arrival, including those whose reply is still being delayed. */
    public List<Call> calls() {
        return inbox.calls(null);
    }

    /** The part of {@link #calls()} for one email address, in any case, or one phone number. */
    public List<Call> callsTo(String address) {
        return inbox.calls(address);
    }

    /** Empties the inbox and the providers' logs, which frees their memory. */
    public void clearMessages() {
        inbox.clear();
        emails.clear();
        texts.clear();
    }

    /** Adds a fault after those already scripted. The first that matches a request wins. */
    public void script(Fault fault) {
        script.add(fault);
    }

    public void clearFaults() {
        script.clearFaults();
    }

    /** Replaces the behaviour, and starts the random choices afresh from its seed. */
    public void configure(Behaviour behaviour) {
        script.configure(behaviour);
    }

    public Behaviour behaviour() {
        return script.behaviour();
    }

    /** The signature that SendGrid would give events that a test writes itself. */
    public static String sendGridSignature(String timestamp, String body) {
        return EventWebhook.sign(timestamp + body);
    }

    /** The signature that Twilio would give a form that a test writes itself. */
    public static String twilioSignature(URI url, Map<String, String> form) {
        return StatusCallbacks.sign(url, new TreeMap<>(form));
    }

    /** Stops at once. Delayed replies and pending receipts are lost; the inbox can still be read. */
    @Override
    public void close() {
        server.close();
        threads.shutdownNow();
        poster.close();
    }

    private Router routes() {
        var pipeline = new SendPipeline(script, inbox, new ReceiptScheduler(script, background));
        var controls = new ControlApi(script, inbox);

        var sendGrid = new SimulatedSendGrid(emails, webhook, script);
        var emailLogs = new EmailLogs(emails);

        var twilio = new SimulatedTwilio(texts, new StatusCallbacks(poster), script);
        var messageList = new MessageList(texts, script);
        String messages = "/2010-04-01/Accounts/*/Messages.json";

        return new Router()
                .on("POST", "/v3/mail/send", request -> pipeline.send(sendGrid, request))
                .on("POST", messages, request -> pipeline.send(twilio, request))
                .on("POST", EmailLogs.PATH, request -> pipeline.lookUp(sendGrid, request, emailLogs::search))
                .on("GET", EmailLogs.PATH + "/*", request -> pipeline.lookUp(sendGrid, request, emailLogs::fetch))
                .on("GET", messages, request -> pipeline.lookUp(twilio, request, messageList::list))
                .on("GET", "/v3/scopes", sendGrid::scopes)
                .on("GET", "/v3/user/webhooks/event/settings/all", sendGrid::webhookSettings)
                .on("GET", "/v1/Services/*", twilio::messagingService)
                .on("GET", "/2010-04-01/Accounts/*.json", twilio::account)
                .on("GET", "/simulator/inbox", controls::inbox)
                .on("POST", "/simulator/faults", controls::addFault)
                .on("DELETE", "/simulator/faults", request -> controls.clearFaults())
                .on("GET", "/simulator/behaviour", request -> controls.behaviour())
                .on("PUT", "/simulator/behaviour", controls::configure);
    }
}
