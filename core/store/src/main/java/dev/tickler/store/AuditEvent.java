package dev.tickler.store;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Reminder;
import org.jspecify.annotations.Nullable;

/**
 * One action in the audit trail. It holds nothing personal, so an erasure leaves it in place.
 *
 * @param actor the name of a key
 * @param tenantId {@code *} if it concerns no single tenant
 */
public record AuditEvent(
        String actor,
        String action,
        String tenantId,
        @Nullable String contractId,
        @Nullable String deadLetterId,
        @Nullable String detail) {

    public static AuditEvent of(String actor, String action, String tenantId) {
        return new AuditEvent(actor, action, tenantId, null, null, null);
    }

    public static AuditEvent onContract(String actor, String action, ContractKey contract) {
        return new AuditEvent(actor, action, contract.tenantId(), contract.contractId(), null, null);
    }

    public static AuditEvent onReminder(String actor, String action, Reminder reminder) {
        return onContract(actor, action, reminder.key().contract())
                .about(reminder.id().value());
    }

    public AuditEvent about(@Nullable String reminderId) {
        return new AuditEvent(actor, action, tenantId, contractId, reminderId, detail);
    }

    public AuditEvent detailed(String text) {
        return new AuditEvent(actor, action, tenantId, contractId, deadLetterId, text);
    }
}
