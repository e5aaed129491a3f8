package dev.tickler.starter.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.domain.access.KeyNames;
import dev.tickler.domain.access.Role;
import dev.tickler.messages.Secrets;
import dev.tickler.starter.http.ApiException;
import dev.tickler.store.ApiKeyRepository;
import dev.tickler.store.AuditEvent;
import dev.tickler.store.AuditLog;
import java.security.MessageDigest;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Issues, revokes and looks up API keys. */
@Component
public class ApiKeyService {
    /** Lets secret scanners recognise a key, and saves a database query for text that cannot be one. */
    private static final String PREFIX = "tickler_";

    /** Only the secret's hash is stored, so this is the only time that it can be shown. */
    public record Issued(ApiKeyRepository.Key key, String secret) {}

    private final byte[] adminKey;
    private final ApiKeyRepository apiKeys;
    private final AuditLog audit;
    private final InstantSource clock;

    ApiKeyService(AccessProperties access, ApiKeyRepository apiKeys, AuditLog audit, InstantSource clock) {
        this.adminKey = access.adminKey().getBytes(UTF_8);
        this.apiKeys = apiKeys;
        this.audit = audit;
        this.clock = clock;
    }

    /** Asks the database each time, so that a revoked key stops working at once, on every starter. */
    public Optional<Caller> holderOf(String secret) {
        if (MessageDigest.isEqual(secret.getBytes(UTF_8), adminKey)) {
            return Optional.of(Caller.ADMIN);
        }
        return Optional.of(secret)
                .filter(text -> text.startsWith(PREFIX))
                .flatMap(apiKeys::inForce)
                .map(ApiKeyService::holder);
    }

    /** Empty once the key is revoked. */
    Optional<Caller> named(String name) {
        return name.equals(KeyNames.ADMIN)
                ? Optional.of(Caller.ADMIN)
                : apiKeys.inForceByName(name).map(ApiKeyService::holder);
    }

    private static Caller holder(ApiKeyRepository.Key key) {
        return new Caller(key.name(), key.role(), key.tenantId());
    }

    /** With no tenant, the key is for all of them. */
    public Issued issue(Caller caller, String name, Role role, @Nullable String tenant) {
        String tenantId = caller.scope(tenant);
        if (role == Role.ADMIN) {
            throw ApiException.badRequest("Only TICKLER_API_KEY has the role admin");
        }
        if (!KeyNames.isWellFormed(name)) {
            throw ApiException.invalid(
                    "name",
                    "must be up to 40 lower-case letters, digits or hyphens, beginning with a letter, such as on-call");
        }

        Issued issued = new Issued(
                new ApiKeyRepository.Key(name, role, tenantId, clock.instant(), null), PREFIX + Secrets.random());
        if (KeyNames.isReserved(name)
                || !audit.record(
                        auditEvent(caller, "create-key", issued.key()),
                        () -> apiKeys.add(issued.key(), issued.secret()))) {
            throw ApiException.conflict(
                    "The name " + name + " is taken. A revoked key keeps its name, so choose another.");
        }
        return issued;
    }

    public List<ApiKeyRepository.Key> list() {
        return apiKeys.all();
    }

    /** Revoking a key twice is harmless. */
    public ApiKeyRepository.Key revoke(Caller caller, String name) {
        audit.record(auditEvent(caller, "revoke-key", find(name)), () -> apiKeys.revoke(name, clock.instant()));
        return find(name);
    }

    private ApiKeyRepository.Key find(String name) {
        return list().stream()
                .filter(key -> key.name().equals(name))
                .findFirst()
                .orElseThrow(() -> ApiException.notFound("There is no key named " + name));
    }

    private static AuditEvent auditEvent(Caller caller, String action, ApiKeyRepository.Key key) {
        return AuditEvent.of(caller.name(), action, key.tenantId()).detailed(key.name() + ", role " + key.role());
    }
}
