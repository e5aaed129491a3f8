package dev.tickler.starter.access;

import dev.tickler.domain.access.KeyNames;
import dev.tickler.domain.access.Role;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.intake.fields.JsonField;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.operations.DeclinedException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.context.SecurityContextHolder;
import tools.jackson.databind.JsonNode;

/**
 * Who is asking. Every operation takes one and has it name the tenant to work on, so no way in can leave that out.
 *
 * @param tenantId the one tenant that the key is limited to, or {@code *}
 */
public record Caller(String name, Role role, String tenantId) {
    public static final Caller ADMIN = new Caller(KeyNames.ADMIN, Role.ADMIN, ContractKey.EVERY_TENANT);

    /** Makes this the caller of the request that the thread is serving. */
    public void signIn() {
        SecurityContextHolder.getContext()
                .setAuthentication(UsernamePasswordAuthenticationToken.authenticated(this, null, List.of()));
    }

    public boolean may(Role needed) {
        return role.includes(needed);
    }

    public boolean isLimited() {
        return !tenantId.equals(ContractKey.EVERY_TENANT);
    }

    public boolean sees(String tenant) {
        return !isLimited() || tenantId.equals(tenant);
    }

    public void require(Role needed) {
        if (!may(needed)) {
            throw new DeclinedException(
                    DeclinedException.Why.FORBIDDEN,
                    "This needs the role " + needed + ", and the key " + name + " has " + role + ".");
        }
    }

    /** For what affects every tenant. */
    public void requireEveryTenant(Role needed) {
        require(needed);
        if (isLimited()) {
            throw beyondItsTenant();
        }
    }

    /** The tenant that was asked for, or with none all that the key sees: its own, or {@code *}. */
    public String scope(Role needed, @Nullable String tenant) {
        require(needed);
        if (tenant == null) {
            return tenantId;
        }
        if (!sees(DeclinedException.read("the tenant", tenant, ValueParsers::tenantId))) {
            throw beyondItsTenant();
        }
        return tenant;
    }

    public ContractKey contract(Role needed, String tenant, String contractId) {
        return new ContractKey(
                scope(needed, tenant), DeclinedException.read("the contract id", contractId, ValueParsers::id));
    }

    /** To be asked before events are read, since what is wrong with one can tell of its tenant's configuration. */
    public void requireOwn(List<JsonNode> events) {
        boolean foreign = isLimited()
                && events.stream()
                        .flatMap(event -> JsonField.root(event).get("tenantId").text(ValueParsers::tenantId).stream())
                        .anyMatch(tenant -> !sees(tenant));
        if (foreign) {
            throw beyondItsTenant();
        }
    }

    private DeclinedException beyondItsTenant() {
        return new DeclinedException(
                DeclinedException.Why.FORBIDDEN, "The key " + name + " is limited to the tenant " + tenantId + ".");
    }
}
