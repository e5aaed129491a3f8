package dev.tickler.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Twilio's endpoint for creating a message, its credentials and errors. */
final class SimulatedTwilio implements Vendor<SmsRequest> {
    static final String ACCOUNT_PATH = "/2010-04-01/Accounts/" + Simulator.TWILIO_ACCOUNT_SID;
    static final String MESSAGES_PATH = ACCOUNT_PATH + "/Messages.json";

    private static final String AUTH_TOKEN = basic(Simulator.TWILIO_ACCOUNT_SID, Simulator.TWILIO_AUTH_TOKEN);
    private static final String API_KEY = basic(Simulator.TWILIO_API_KEY, Simulator.TWILIO_API_SECRET);

    private final DelayedMessageLog<Sms> log;
    private final StatusCallbacks callbacks;
    private final FaultScript script;

    SimulatedTwilio(DelayedMessageLog<Sms> log, StatusCallbacks callbacks, FaultScript script) {
        this.script = script;
        this.log = log;
        this.callbacks = callbacks;
    }

    /** As at Twilio, a standard API key may not read the account itself. */
    Response account(Request request) {
        return request.header("Authorization").equals(AUTH_TOKEN)
                        && request.path().equals(ACCOUNT_PATH + ".json")
                ? Response.json(200, Map.of("sid", Simulator.TWILIO_ACCOUNT_SID, "status", "active", "type", "Full"))
                : error(401, Fault.NONE);
    }

    Response messagingService(Request request) {
        return hasCredentials(request)
                ? Response.json(
                        200,
                        SimulatorJson.object()
                                .put(
                                        "inbound_request_url",
                                        Objects.toString(script.behaviour().twilioServiceWebhook(), null))
                                .put("inbound_method", "POST")
                                .put("use_inbound_webhook_on_number", false))
                : error(401, Fault.NONE);
    }

    @Override
    public VendorName provider() {
        return VendorName.TWILIO;
    }

    @Override
    public boolean authenticates(Request request) {
        return hasCredentials(request) && request.path().equals(MESSAGES_PATH);
    }

    @Override
    public SmsRequest read(Request request) {
        return SmsRequest.read(request);
    }

    @Override
    public Acceptance accept(SmsRequest request, Fault fault) {
        var sms = new Sms(
                VendorIds.twilioMessage(), request, fault.undeliverable() ? TwilioError.forBounce(fault) : null);
        Instant acceptedAt = log.add(sms.sid(), request.to(), sms).acceptedAt();
        return new Acceptance(sms.sid(), Response.json(201, sms.asCreated(acceptedAt)), callbacks.receiptsFor(sms));
    }

    @Override
    public Response badRequest(String cause) {
        return TwilioError.invalidParameter(cause).reply(400);
    }

    @Override
    public Response error(int status, Fault fault) {
        Response reply = TwilioError.forStatus(status, fault).reply(status);
        Duration wait = fault.retryAfter();
        // Rounded up, so that a client that obeys the hint never comes back early.
        return wait == null
                ? reply
                : reply.withHeader(
                        "Retry-After", wait.plusSeconds(1).minusNanos(1).toSeconds());
    }

    private static boolean hasCredentials(Request request) {
        return Set.of(AUTH_TOKEN, API_KEY).contains(request.header("Authorization"));
    }

    private static String basic(String user, String password) {
        return "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
    }
}
