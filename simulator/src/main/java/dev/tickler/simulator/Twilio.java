package dev.tickler.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.Set;

/** Twilio's endpoint for creating a message, its credentials and errors. */
final class Twilio implements Vendor<SmsRequest> {
    static final String ACCOUNT_PATH = "/2010-04-01/Accounts/" + Simulator.TWILIO_ACCOUNT_SID;
    static final String MESSAGES_PATH = ACCOUNT_PATH + "/Messages.json";

    private static final String AUTHORIZATION = "Basic "
            + Base64.getEncoder()
                    .encodeToString((Simulator.TWILIO_ACCOUNT_SID + ":" + Simulator.TWILIO_AUTH_TOKEN).getBytes(UTF_8));

    private final MessageLog<Sms> log;
    private final StatusCallbacks callbacks;

    Twilio(MessageLog<Sms> log, StatusCallbacks callbacks) {
        this.log = log;
        this.callbacks = callbacks;
    }

    Reply account(Request request) {
        return authenticates(request)
                ? Reply.json(200, Map.of("sid", Simulator.TWILIO_ACCOUNT_SID, "status", "active", "type", "Full"))
                : error(401, Fault.NONE);
    }

    @Override
    public Provider provider() {
        return Provider.TWILIO;
    }

    @Override
    public boolean authenticates(Request request) {
        return request.header("Authorization").equals(AUTHORIZATION)
                && Set.of(MESSAGES_PATH, ACCOUNT_PATH + ".json").contains(request.path());
    }

    @Override
    public SmsRequest read(Request request) {
        return SmsRequest.read(request);
    }

    @Override
    public Acceptance accept(SmsRequest request, Fault fault) {
        var sms = new Sms(Ids.twilioMessage(), request, fault.undeliverable() ? TwilioError.forBounce(fault) : null);
        Instant madeAt = log.add(sms.sid(), request.to(), sms).madeAt();
        return new Acceptance(sms.sid(), Reply.json(201, sms.asCreated(madeAt)), callbacks.receiptsFor(sms));
    }

    @Override
    public Reply badRequest(String cause) {
        return TwilioError.invalidParameter(cause).reply(400);
    }

    @Override
    public Reply error(int status, Fault fault) {
        Reply reply = TwilioError.forStatus(status, fault).reply(status);
        Duration wait = fault.retryAfter();
        // Rounded up, so that a client that obeys the hint never comes back early.
        return wait == null
                ? reply
                : reply.withHeader(
                        "Retry-After", wait.plusSeconds(1).minusNanos(1).toSeconds());
    }
}
