package dev.tickler.starter.pause;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.policies.KnownTenants;
import dev.tickler.store.AuditEvent;
import dev.tickler.store.AuditLog;
import dev.tickler.store.DueReminderQuery;
import dev.tickler.store.Ledger;
import dev.tickler.store.PauseRepository;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Pauses and resumes all sending, or one tenant's. Events are still accepted, and due reminders wait. */
@Component
public class PauseService {
    public record Paused(boolean everything, List<String> tenants) {}

    private static final int PAGE_SIZE = 50;

    private final PauseRepository pauses;
    private final AuditLog audit;
    private final Ledger ledger;
    private final DueReminderQuery parked;
    private final KnownTenants knownTenants;
    private final InstantSource clock;

    PauseService(
            PauseRepository pauses,
            AuditLog audit,
            Ledger ledger,
            DueReminderQuery parked,
            KnownTenants knownTenants,
            InstantSource clock) {
        this.pauses = pauses;
        this.audit = audit;
        this.ledger = ledger;
        this.parked = parked;
        this.knownTenants = knownTenants;
        this.clock = clock;
    }

    public Paused show(Caller caller) {
        Set<String> paused = pauses.all().keySet();
        return new Paused(
                paused.contains(ContractKey.EVERY_TENANT),
                paused.stream()
                        .filter(tenant -> !tenant.equals(ContractKey.EVERY_TENANT) && caller.sees(tenant))
                        .toList());
    }

    /** With no tenant, pauses everything. */
    public Paused pause(Caller caller, @Nullable String tenant) {
        String scope = scopeOf(caller, tenant);
        refuseWrongLetterCase(caller, scope);
        audit.record(AuditEvent.of(caller.name(), "pause", scope), () -> pauses.add(scope));
        updateParkedReminders();
        return show(caller);
    }

    /** Lifts that one pause: a tenant that was paused by name stays paused when everything else resumes. */
    public Paused resume(Caller caller, @Nullable String tenant) {
        String scope = scopeOf(caller, tenant);
        if (!pauses.all().containsKey(scope)) {
            refuseWrongLetterCase(caller, scope);
        }
        audit.record(AuditEvent.of(caller.name(), "resume", scope), () -> pauses.remove(scope));
        updateParkedReminders();
        return show(caller);
    }

    /** Any other unknown tenant is accepted, so that it can be paused before its first contract arrives. */
    private void refuseWrongLetterCase(Caller caller, String tenant) {
        List<String> alike = knownTenants.visibleTo(caller).stream()
                .filter(tenant::equalsIgnoreCase)
                .toList();
        if (!alike.isEmpty() && !alike.contains(tenant)) {
            throw ApiException.notFound(
                    "There is no tenant %s, so nothing was changed. Did you mean %s? Tenant ids are case-sensitive."
                            .formatted(tenant, String.join(" or ", alike)));
        }
    }

    private static String scopeOf(Caller caller, @Nullable String tenant) {
        if (tenant == null) {
            caller.requireEveryTenant();
        }
        return caller.scope(tenant);
    }

    /**
     * Brings some parked reminders in line with the pauses, so that their reason and their coverage are true. Sending does
     * not wait for this, because the backlog reads the pauses itself. True if more may be left.
     */
    boolean updateParkedReminders() {
        List<ReminderId> ids = parked.withOutdatedPause(PAGE_SIZE);
        ledger.updateAll(ids, id -> id, (id, reminder) -> reminder.afterPauseChanged(clock.instant()));
        return ids.size() == PAGE_SIZE;
    }
}
