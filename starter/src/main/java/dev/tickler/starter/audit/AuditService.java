package dev.tickler.starter.audit;

import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import dev.tickler.store.AuditLog;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads the audit trail. */
@Component
public class AuditService {
    /** A null matches anything. An actor or an action may be written as the console shows it, such as "Revoke key". */
    public record Query(
            @Nullable String tenant,
            @Nullable String contract,
            @Nullable String actor,
            @Nullable String action) {
        public Query {
            actor = asCode(actor);
            action = asCode(action);
        }

        private static @Nullable String asCode(@Nullable String words) {
            return words == null ? null : words.toLowerCase(Locale.ROOT).replace(' ', '-');
        }
    }

    private final AuditLog audit;

    AuditService(AuditLog audit) {
        this.audit = audit;
    }

    /** The actions that occur in the entries that the caller may see. */
    public List<String> actions(Caller caller) {
        return audit.actions(caller.scope(null));
    }

    /** Newest first. */
    public Page<AuditEntry> list(Caller caller, Query query, Paging paging) {
        AuditLog.Filter filter = new AuditLog.Filter(
                caller.scope(query.tenant()),
                ApiException.parseIfGiven("contract", query.contract(), ValueParsers::id),
                ApiException.parseIfGiven("actor", query.actor(), ValueParsers::id),
                ApiException.parseIfGiven("action", query.action(), ValueParsers::id));
        long before = paging.position(Long::parseLong).orElse(Long.MAX_VALUE);
        return paging.page(audit.page(filter, before, paging.toFetch()), entry -> Long.toString(entry.id()))
                .map(AuditEntry::of);
    }
}
