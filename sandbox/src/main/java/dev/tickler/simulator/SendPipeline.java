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
    /** A valid query of a message log. The addresses are those that it filters on, if any. */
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
            recordCalls(vendor, request, submission, early.get(), null);
            return replyAfter(request, latency, early.get());
        }

        Fault fault = script.faultForSend(
                vendor.provider(),
                submission.envelopes().stream().map(Envelope::to).toList());
        Optional<Response> faulty = faultyReply(vendor, fault);
        if (!fault.letsMessageThrough()) {
            recordCalls(vendor, request, submission, faulty.orElseThrow(), null);
            return replyAfter(request, latency.plus(fault.delay()), faulty.orElseThrow());
        }

        // Write the log, then the inbox, then the receipts. A test that has seen one can rely on the earlier ones.
        Acceptance acceptance = vendor.accept(submission, fault);
        Response reply = faulty.orElse(acceptance.reply());
        recordCalls(vendor, request, submission, reply, acceptance.messageId());
        receipts.schedule(acceptance.receipts());
        return replyAfter(request, latency.plus(fault.delay()), reply);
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
        return replyAfter(request, fault.delay(), faultyReply(vendor, fault).orElseGet(lookup.answer()));
    }

    private void recordCalls(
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

    private static Optional<Response> faultyReply(Vendor<?> vendor, Fault fault) {
        return fault.drop()
                ? Optional.of(Response.NONE)
                : Optional.ofNullable(fault.status()).map(status -> vendor.error(status, fault));
    }

    /** Counted from the request's arrival, so that the simulator's own work does not add to the delay. */
    private static Response replyAfter(Request request, Duration delay, Response reply) throws InterruptedException {
        Thread.sleep(Duration.between(Instant.now(), request.at().plus(delay)));
        return reply;
    }
}
