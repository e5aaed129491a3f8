package dev.tickler.starter.audit;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tickler.domain.access.Actors;
import dev.tickler.store.Audit;
import dev.tickler.store.Deed;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One line of the audit trail.
 *
 * @param actor the name of a key, {@code temporal} for a signal that named none, or one of {@link Actors}
 * @param tenantId {@code *} if it concerns no single tenant
 * @param reminderId the reminder whose link was followed
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record AuditEntry(
        Instant at,
        String actor,
        String action,
        String tenantId,
        @Nullable String contractId,
        @Nullable String deadLetterId,
        @Nullable String reminderId,
        @Nullable String detail) {

    public static AuditEntry of(Audit.Entry entry) {
        Deed deed = entry.deed();
        boolean byLink = Actors.isLink(deed.actor());
        return new AuditEntry(
                entry.at(),
                deed.actor(),
                deed.action(),
                deed.tenantId(),
                deed.contractId(),
                byLink ? null : deed.deadLetterId(),
                byLink ? deed.deadLetterId() : null,
                deed.detail());
    }
}
