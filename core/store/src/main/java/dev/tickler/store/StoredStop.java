package dev.tickler.store;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.Reason;
import dev.tickler.domain.contract.RenewalStop;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One element of the JSON in {@code contracts.stops}. The component names are the stored format. */
record StoredStop(
        LocalDate renewalDate,
        String reason,
        Instant at,
        @Nullable String by,
        @Nullable String reminderId) {
    static String toJson(List<RenewalStop> stops) {
        return Columns.JSON.writeValueAsString(stops.stream()
                .map(stop -> new StoredStop(
                        stop.renewalDate(), EnumCodes.of(stop.reason()), stop.at(), stop.by(), stop.reminderId()))
                .toList());
    }

    static List<RenewalStop> fromJson(String json) {
        return Stream.of(Columns.JSON.readValue(json, StoredStop[].class))
                .map(StoredStop::toStop)
                .toList();
    }

    private RenewalStop toStop() {
        return new RenewalStop(renewalDate, EnumCodes.parse(Reason.class, reason), at, by, reminderId);
    }
}
