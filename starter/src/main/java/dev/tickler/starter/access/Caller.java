package dev.tickler.starter.access;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.access.KeyNames;
import dev.tickler.domain.access.Role;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.intake.fields.JsonField;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.http.ApiException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import tools.jackson.databind.JsonNode;

/**
 * The key that a request was made with. {@link AccessRules} has already checked its role. Each service asks the caller
 * which tenant to work on, so neither the API nor the console can bypass the tenant limit.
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

    /** The caller of the request that the thread is serving. Throws if nobody has signed in. */
    public static Caller current() {
        Authentication signedIn =
                requireNonNull(SecurityContextHolder.getContext().getAuthentication());
        return (Caller) requireNonNull(signedIn.getPrincipal());
    }

    public boolean has(Role needed) {
        return role.includes(needed);
    }

    public boolean isLimited() {
        return !tenantId.equals(ContractKey.EVERY_TENANT);
    }

    public boolean sees(String tenant) {
        return !isLimited() || tenantId.equals(tenant);
    }

    /** Refuses a key that is limited to one tenant. */
    public void requireEveryTenant() {
        if (isLimited()) {
            throw wrongTenant();
        }
    }

    /** Returns the tenant that was asked for if the key may see it. With none, returns the key's own, or {@code *}. */
    public String scope(@Nullable String tenant) {
        if (tenant == null) {
            return tenantId;
        }
        if (!sees(ApiException.parse("the tenant", tenant, ValueParsers::tenantId))) {
            throw wrongTenant();
        }
        return tenant;
    }

    public ContractKey contract(String tenant, String contractId) {
        return new ContractKey(scope(tenant), ApiException.parse("the contract id", contractId, ValueParsers::id));
    }

    /** Call this before validating events, because a validation error can reveal a tenant's configuration. */
    public void requireOwnTenant(List<JsonNode> events) {
        boolean foreign = isLimited()
                && events.stream()
                        .flatMap(event -> JsonField.root(event).get("tenantId").text(ValueParsers::tenantId).stream())
                        .anyMatch(tenant -> !sees(tenant));
        if (foreign) {
            throw wrongTenant();
        }
    }

    private ApiException wrongTenant() {
        return ApiException.forbidden("The key " + name + " is limited to the tenant " + tenantId + ".");
    }
}
