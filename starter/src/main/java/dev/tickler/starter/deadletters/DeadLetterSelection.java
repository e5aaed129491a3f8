package dev.tickler.starter.deadletters;

import static java.util.stream.Collectors.joining;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.FailureCause;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
import dev.tickler.store.DeadLetterRepository;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which open dead letters are meant, as the caller wrote it. A null matches anything. A blank does not, since an unset
 * variable in a script must not widen a bulk action.
 *
 * @param code that of a {@link FailureCause}
 * @param olderThan an age such as {@code 2h}
 */
public record DeadLetterSelection(
        @Nullable String tenant,
        @Nullable String contract,
        @Nullable String channel,
        @Nullable String reason,
        @Nullable String code,
        @Nullable String olderThan,
        @Nullable String newerThan) {

    public static final DeadLetterSelection EVERYTHING =
            new DeadLetterSelection(null, null, null, null, null, null, null);

    DeadLetterRepository.Filter filterFor(Caller caller, Instant now) {
        Function<String, Instant> ago = text -> now.minus(ValueParsers.duration(text));
        return new DeadLetterRepository.Filter(
                caller.scope(tenant),
                ApiException.parseIfGiven("contract", contract, ValueParsers::id),
                ApiException.parseIfGiven(
                        "channel", channel, text -> ValueParsers.oneOf(List.of(Channel.values()), text)),
                ApiException.parseIfGiven("reason", reason, text -> ValueParsers.oneOf(FailureCause.REASONS, text)),
                ApiException.parseIfGiven("code", code, ValueParsers::id),
                ApiException.parseIfGiven("newerThan", newerThan, ago),
                ApiException.parseIfGiven("olderThan", olderThan, ago));
    }

    /** Such as "channel=sms reason=rejected", for the audit trail. */
    public String describe() {
        return equals(EVERYTHING)
                ? "all"
                : Stream.of(
                                named("tenant", tenant),
                                named("contract", contract),
                                named("channel", channel),
                                named("reason", reason),
                                named("code", code),
                                named("olderThan", olderThan),
                                named("newerThan", newerThan))
                        .flatMap(Optional::stream)
                        .collect(joining(" "));
    }

    private static Optional<String> named(String name, @Nullable String value) {
        return Optional.ofNullable(value).map(given -> name + "=" + given);
    }
}
