package dev.tickler.simulator;

import dev.tickler.simulator.Vendor.Acceptance;
import dev.tickler.simulator.Vendor.Envelope;
import dev.tickler.simulator.Vendor.Submission;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes a request to either provider through credentials, validation and the scripted faults, in that order. */
final class SendPipeline {
    /** A valid question to a message log, about the messages to these addresses if it names any. */
    record Lookup(List<String> addresses, Supplier<Response> answer) {
        static Lookup of(@Nullable String address, Supplier<Response> answer) {
            return new Lookup(address == null ? List.of() : List.of(address), answer);
        }
    }

    private final FaultScript script;
    private final CallLog inbox;
    private final ReceiptScheduler receipts;

    SendPipeline(FaultScript script, CallLog inbox, ReceiptScheduler receipts) {
        this.script = script;
        this.inbox = inbox;
        this.receipts = receipts;
    }

    <S extends Submission> Response send(Vendor<S> vendor, Request request) throws InterruptedException {
        S submission = vendor.read(request);
        Duration latency = script.behaviour().latency();

        Optional<Response> early =
                vendor.authenticates(request) ? submission.earlyReply() : Optional.of(vendor.error(401, Fault.NONE));
        if (early.isPresent()) {
            enter(vendor, request, submission, early.get(), null);
            return after(request, latency, early.get());
        }

        Fault fault = script.faultForSend(
                vendor.provider(),
                submission.envelopes().stream().map(Envelope::to).toList());
        Optional<Response> spoiled = spoiledReply(vendor, fault);
        if (!fault.letsMessageThrough()) {
            enter(vendor, request, submission, spoiled.orElseThrow(), null);
            return after(request, latency.plus(fault.delay()), spoiled.orElseThrow());
        }

        // Log, inbox, receipts: whoever has seen one of them can rely on those before it.
        Acceptance acceptance = vendor.accept(submission, fault);
        Response reply = spoiled.orElse(acceptance.reply());
        enter(vendor, request, submission, reply, acceptance.messageId());
        receipts.schedule(acceptance.receipts());
        return after(request, latency.plus(fault.delay()), reply);
    }

    Response lookUp(Vendor<?> vendor, Request request, Function<Request, Lookup> reader) throws InterruptedException {
        if (!vendor.authenticates(request)) {
            return vendor.error(401, Fault.NONE);
        }
        Lookup lookup;
        try {
            lookup = reader.apply(request);
        } catch (IllegalArgumentException invalid) {
            return vendor.badRequest(String.valueOf(invalid.getMessage()));
        }
        Fault fault = script.faultForLookup(vendor.provider(), lookup.addresses());
        return after(request, fault.delay(), spoiledReply(vendor, fault).orElseGet(lookup.answer()));
    }

    private void enter(
            Vendor<?> vendor, Request request, Submission submission, Response reply, @Nullable String messageId) {
        for (Envelope envelope : submission.envelopes()) {
            inbox.add(new Call(
                    vendor.provider(),
                    request.at(),
                    envelope.to(),
                    envelope.from(),
                    envelope.subject(),
                    envelope.text(),
                    envelope.html(),
                    envelope.key(),
                    reply.status(),
                    messageId != null,
                    messageId,
                    request.body()));
        }
    }

    private static Optional<Response> spoiledReply(Vendor<?> vendor, Fault fault) {
        return fault.drop()
                ? Optional.of(Response.NONE)
                : Optional.ofNullable(fault.status()).map(status -> vendor.error(status, fault));
    }

    /** Counted from the request's arrival, so that the simulator's own work does not add to the delay. */
    private static Response after(Request request, Duration delay, Response reply) throws InterruptedException {
        Thread.sleep(Duration.between(Instant.now(), request.at().plus(delay)));
        return reply;
    }
}
