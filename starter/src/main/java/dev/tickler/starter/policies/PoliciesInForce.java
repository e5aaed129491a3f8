package dev.tickler.starter.policies;

import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.Tenants;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.store.InstallationRepository;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * The policies and tenants that every starter plans by. They are kept in the database, so that a starter with no
 * configuration file, or with an older one, cannot change them by accident.
 */
@Component
public class PoliciesInForce implements Supplier<Tenants> {
    private static final Logger log = LoggerFactory.getLogger(PoliciesInForce.class);
    private static final JsonMapper JSON = JsonMapper.builder().build();
    private static final String NAME = "policies";

    private record Loaded(String json, ConfigVersion source, Tenants tenants) {}

    private final InstallationRepository installation;
    private volatile @Nullable Loaded loaded;

    /** Puts this starter's own file in force, unless that is older than the one in force. */
    PoliciesInForce(InstallationRepository installation, TicklerProperties tickler, Tenants own, InstantSource clock) {
        this.installation = installation;
        Optional<Path> file = Optional.ofNullable(tickler.config());
        file.ifPresent(path -> offer(StoredTenants.of(own), ConfigVersion.of(path), clock.instant()));
        load().filter(stored -> !stored.tenants().equals(own)).ifPresent(stored -> warnOf(file, stored));
    }

    /** As last read from the database. The built-in defaults apply until a starter has been given a file. */
    @Override
    public Tenants get() {
        Loaded current = loaded;
        return current == null ? Tenants.UNCONFIGURED : current.tenants();
    }

    /** Reads the database again. Empty if no starter has been given a file yet. */
    Optional<Tenants> refresh() {
        return load().map(Loaded::tenants);
    }

    private Optional<Loaded> load() {
        return installation.find(NAME).map(json -> {
            Loaded current = loaded;
            if (current == null || !current.json().equals(json)) {
                StoredPolicies stored = JSON.readValue(json, StoredPolicies.class);
                current = new Loaded(json, stored.source(), stored.tenants().toTenants());
                loaded = current;
            }
            return current;
        });
    }

    /** Tries again if another starter changes the record between the read and the write. */
    private void offer(StoredTenants own, ConfigVersion file, Instant now) {
        while (true) {
            String json = installation.getOrCreate(NAME, JSON.writeValueAsString(StoredPolicies.first(own, file, now)));
            StoredPolicies before = JSON.readValue(json, StoredPolicies.class);
            StoredPolicies after = before.afterStartWith(own, file, now);
            if (after.equals(before) || installation.compareAndSet(NAME, json, JSON.writeValueAsString(after))) {
                return;
            }
        }
    }

    private static void warnOf(Optional<Path> file, Loaded stored) {
        log.warn(
                "{}. The policies and tenants' defaults in force stay, and also apply to new events. They come from a file that was saved at {}. {}",
                file.map(path -> path + " is older than the configuration in force")
                        .orElse(ConfigFile.SETTING + " is not set"),
                stored.source().savedAt(),
                file.isPresent()
                        ? "To put this file in force, save it again and restart."
                        : "To go back to the built-in policy, start with a file that holds only {}.");
    }
}
