package dev.tickler.starter.policies;

import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The policies and tenants in force, as the database keeps them, with the rule for which file may replace them.
 *
 * @param source the version of the configuration file that they came from
 * @param replacedAt for the hash of each file that was in force earlier, when it was replaced
 */
record StoredPolicies(StoredTenants tenants, ConfigVersion source, Instant adoptedAt, Map<String, Instant> replacedAt) {
    static StoredPolicies first(StoredTenants tenants, ConfigVersion file, Instant now) {
        return new StoredPolicies(tenants, file, now, Map.of());
    }

    /** Returns what is in force once a starter has started with this file. */
    StoredPolicies afterStartWith(StoredTenants fromFile, ConfigVersion file, Instant now) {
        if (file.hash().equals(source.hash())) {
            // A later release can read more from the same file.
            return new StoredPolicies(fromFile, source, adoptedAt, replacedAt);
        }
        if (isOlder(file)) {
            return this;
        }
        Map<String, Instant> replaced = new HashMap<>(replacedAt);
        replaced.put(source.hash(), Collections.max(List.of(now, source.savedAt())));
        return new StoredPolicies(fromFile, file, now, replaced);
    }

    private boolean isOlder(ConfigVersion file) {
        Instant replaced = replacedAt.get(file.hash());
        if (replaced != null && !file.savedAt().isAfter(replaced)) {
            return true;
        }
        // A file that is dated in the future must not block every edit until then.
        return file.savedAt().isBefore(Collections.min(List.of(source.savedAt(), adoptedAt)));
    }
}
