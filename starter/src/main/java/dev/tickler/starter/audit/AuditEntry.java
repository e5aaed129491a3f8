package dev.tickler.starter.audit;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tickler.store.Audit;
import dev.tickler.store.Deed;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One line of the audit trail.
 *
 * @param actor the name of a key, or {@code temporal} for a signal that named none
 * @param tenantId {@code *} if it concerns no single tenant
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record AuditEntry(
        Instant at,
        String actor,
        String action,
        String tenantId,
        @Nullable String contractId,
        @Nullable String deadLetterId,
        @Nullable String detail) {

    public static AuditEntry of(Audit.Entry entry) {
        Deed deed = entry.deed();
        return new AuditEntry(
                entry.at(),
                deed.actor(),
                deed.action(),
                deed.tenantId(),
                deed.contractId(),
                deed.deadLetterId(),
                deed.detail());
    }
}
