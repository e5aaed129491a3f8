package dev.tickler.starter.suppressions;

import static java.util.stream.Collectors.joining;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.NormalForm;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import dev.tickler.store.AuditEvent;
import dev.tickler.store.AuditLog;
import dev.tickler.store.SuppressionRepository;
import dev.tickler.store.SuppressionRepository.Suppression;
import java.util.List;
import org.springframework.stereotype.Component;

/** Lists the addresses that opted out or bounced, and lifts a suppression when the person asks for it. */
@Component
public class SuppressionService {
    private final SuppressionRepository suppressions;
    private final AuditLog audit;

    SuppressionService(SuppressionRepository suppressions, AuditLog audit) {
        this.suppressions = suppressions;
        this.audit = audit;
    }

    /** The limit counts addresses, so that a page never ends half-way through one. */
    public Page<Suppression> list(Caller caller, String tenant, Paging paging) {
        String tenantId = caller.scope(tenant);
        // The suppressions that apply to every tenant include the numbers of other tenants' customers.
        List<String> holders = caller.isLimited() ? List.of(tenantId) : List.of(tenantId, ContractKey.EVERY_TENANT);
        Page<String> addresses = paging.page(
                suppressions.addresses(holders, paging.position(Paging::decode).orElse(""), paging.toFetch()),
                Paging::encode);
        return new Page<>(suppressions.of(tenantId, addresses.items()), addresses.next());
    }

    public List<Suppression> find(Caller caller, String tenant, String address) {
        String tenantId = caller.scope(tenant);
        return suppressions.of(
                tenantId, SuppressionRepository.spellingsOf(normalized(address)).toList());
    }

    public void lift(Caller caller, String tenant, String address, boolean everyTenant) {
        String tenantId = caller.scope(tenant);
        List<Suppression> found = find(caller, tenant, address);
        boolean shared = found.stream().anyMatch(one -> one.tenantId().equals(ContractKey.EVERY_TENANT));
        if (shared) {
            caller.requireEveryTenant();
            if (!everyTenant) {
                throw ApiException.conflict(
                        "This address opted out for every tenant, and lifting that affects them all. Confirm with ?everyTenant=true (--every-tenant).");
            }
        }
        AuditEvent auditEvent = AuditEvent.of(
                        caller.name(), "lift-suppression", shared ? ContractKey.EVERY_TENANT : tenantId)
                .detailed(found.stream()
                        .map(one -> one.reason().toString())
                        .distinct()
                        .collect(joining(", ")));
        audit.record(auditEvent, () -> suppressions.remove(normalized(address), found));
    }

    private static String normalized(String address) {
        return ApiException.parse(
                "the address",
                address,
                text -> NormalForm.text(text).matches("\\+[^@]*")
                        ? ValueParsers.phone(text, null)
                        : ValueParsers.email(text));
    }
}
