package dev.tickler.simulator;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What differs between the providers. {@link SendPipeline} does the rest, once for both. */
interface Vendor<S extends Vendor.Submission> {
    /** A send request, parsed as far as possible, because an invalid one is recorded in the inbox too. */
    interface Submission {
        /** Returns at least one envelope. */
        List<Envelope> envelopes();

        /** The reply if the request is invalid or asks only for validation; otherwise empty. */
        Optional<Response> earlyReply();
    }

    /** What one recipient would see, and the sender's key for it. */
    record Envelope(
            String to,
            String from,
            String subject,
            String text,
            String html,
            @Nullable String key) {}

    record Acceptance(String messageId, Response reply, List<ReceiptScheduler.Receipt> receipts) {}

    VendorName provider();

    boolean authenticates(Request request);

    S read(Request request);

    /** Enters the message in the provider's log, as delivered or as bounced. */
    Acceptance accept(S submission, Fault fault);

    Response badRequest(String cause);

    /** The vendor's standard error for a status, with the fault's code and wait hint if it has them. */
    Response error(int status, Fault fault);
}
