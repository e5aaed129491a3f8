package dev.tickler.starter.audit;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tickler.domain.access.Actors;
import dev.tickler.store.AuditEvent;
import dev.tickler.store.AuditLog;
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

    public static AuditEntry of(AuditLog.Entry entry) {
        AuditEvent auditEvent = entry.auditEvent();
        boolean byLink = Actors.isLink(auditEvent.actor());
        return new AuditEntry(
                entry.at(),
                auditEvent.actor(),
                auditEvent.action(),
                auditEvent.tenantId(),
                auditEvent.contractId(),
                byLink ? null : auditEvent.deadLetterId(),
                byLink ? auditEvent.deadLetterId() : null,
                auditEvent.detail());
    }
}
