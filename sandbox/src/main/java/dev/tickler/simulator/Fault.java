package dev.tickler.simulator;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Something that goes wrong, and which requests it hits: {@code Fault.status(500).afterAccepting().times(1)}. The
 * components are also the fields of its JSON form.
 *
 * @param status replaces the normal reply by the vendor's error
 * @param drop closes the connection with no reply
 * @param accept takes the message in spite of {@code status} or {@code drop}
 * @param undeliverable reports an accepted message as bounced
 * @param lateBounce has SendGrid report an email as delivered, and then as bounced with only its address
 * @param times how many requests it hits; null for all, until cleared
 * @param code Twilio's error code
 * @param logs hits the message logs instead of sends
 */
public record Fault(
        @Nullable Integer status,
        boolean drop,
        boolean accept,
        boolean undeliverable,
        boolean lateBounce,
        Duration delay,
        @Nullable Integer code,
        @Nullable Duration retryAfter,
        @Nullable VendorName provider,
        @Nullable String to,
        @Nullable Integer times,
        double probability,
        boolean logs) {

    static final Fault NONE =
            new Fault(null, false, false, false, false, Duration.ZERO, null, null, null, null, null, 1, false);

    public Fault {
        Preconditions.that(status == null || (status >= 200 && status <= 599), "status must be from 200 to 599");
        Preconditions.that(
                status == null || !drop, "status and drop exclude each other: a dropped reply has no status");
        Preconditions.that(
                !logs || !(accept || undeliverable || lateBounce),
                "accept, undeliverable and lateBounce apply to sends, not to logs");
        Preconditions.that(times == null || times > 0, "times must be at least 1");
        Preconditions.that(code == null || code > 0, "code must be positive");
        Preconditions.share("probability", probability);
        Preconditions.notNegative("delay", delay);
        if (retryAfter != null) {
            Preconditions.notNegative("retryAfter", retryAfter);
        }
    }

    /** Replies with the vendor's error for this HTTP status, and does not take the message. */
    public static Fault status(int status) {
        return NONE.with(draft -> draft.status = status);
    }

    /** Takes the message at once, and replies late. */
    public static Fault delay(Duration delay) {
        return NONE.delayedBy(delay);
    }

    /** Closes the connection with no reply, and does not take the message. */
    public static Fault dropReply() {
        return NONE.with(draft -> draft.drop = true);
    }

    /** Takes the message, and then reports it bounced in receipts and logs. */
    public static Fault bounce() {
        return NONE.with(draft -> draft.undeliverable = true);
    }

    /** Delivers an email, and then reports a bounce that names only the address, as when Exchange returns it later. */
    public static Fault bounceLate() {
        return NONE.with(draft -> draft.lateBounce = true);
    }

    /** Takes the message although the reply is an error or is dropped. A client that retries now sends twice. */
    public Fault afterAccepting() {
        return with(draft -> draft.accept = true);
    }

    public Fault delayedBy(Duration delay) {
        return with(draft -> draft.delay = delay);
    }

    /** Sets Twilio's error code, such as 21610. SendGrid has none. */
    public Fault code(int code) {
        return with(draft -> draft.code = code);
    }

    /** Adds the vendor's wait hint: {@code Retry-After} for Twilio, {@code X-RateLimit-Reset} for SendGrid. */
    public Fault retryAfter(Duration wait) {
        return with(draft -> draft.retryAfter = wait);
    }

    public Fault on(VendorName provider) {
        return with(draft -> draft.provider = provider);
    }

    public Fault to(String address) {
        return with(draft -> draft.to = address);
    }

    public Fault times(int times) {
        return with(draft -> draft.times = times);
    }

    /** Hits only this share of the matching requests, drawn from {@link Behaviour#seed()}. */
    public Fault withProbability(double probability) {
        return with(draft -> draft.probability = probability);
    }

    /** Hits the message logs instead of sends. */
    public Fault onLogs() {
        return with(draft -> draft.logs = true);
    }

    boolean letsMessageThrough() {
        return accept || (status == null && !drop);
    }

    boolean covers(VendorName called, List<String> addresses) {
        return (provider == null || provider == called)
                && (to == null || addresses.stream().anyMatch(to::equalsIgnoreCase));
    }

    private Fault with(Consumer<Draft> change) {
        var draft = new Draft();
        change.accept(draft);
        return draft.toFault();
    }

    /** A mutable copy, so that each method above names only the component that it sets. */
    private final class Draft {
        @Nullable
        Integer status = Fault.this.status;

        boolean drop = Fault.this.drop;
        boolean accept = Fault.this.accept;
        boolean undeliverable = Fault.this.undeliverable;
        boolean lateBounce = Fault.this.lateBounce;
        Duration delay = Fault.this.delay;

        @Nullable
        Integer code = Fault.this.code;

        @Nullable
        Duration retryAfter = Fault.this.retryAfter;

        @Nullable
        VendorName provider = Fault.this.provider;

        @Nullable
        String to = Fault.this.to;

        @Nullable
        Integer times = Fault.this.times;

        double probability = Fault.this.probability;
        boolean logs = Fault.this.logs;

        Fault toFault() {
            return new Fault(
                    status,
                    drop,
                    accept,
                    undeliverable,
                    lateBounce,
                    delay,
                    code,
                    retryAfter,
                    provider,
                    to,
                    times,
                    probability,
                    logs);
        }
    }
}
