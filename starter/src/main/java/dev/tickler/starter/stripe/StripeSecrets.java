package dev.tickler.starter.stripe;

import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.intake.config.Tenants;
import dev.tickler.platform.config.Settings;
import dev.tickler.starter.http.ApiException;
import dev.tickler.store.InstallationRepository;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** Each tenant's Stripe secrets: the settings whose names end in the tenant's id, or else the shared ones. */
@Component
class StripeSecrets {
    static final String WEBHOOK_SECRET = "STRIPE_WEBHOOK_SECRET";
    static final String API_KEY = "STRIPE_API_KEY";

    private final Settings settings;
    private final InstallationRepository installation;

    /** By suffix. Tenants acme-eu and acme.eu have the same one, and only one of them may use it. */
    private final Map<String, String> owners = new ConcurrentHashMap<>();

    StripeSecrets(Settings settings, Tenants tenants, InstallationRepository installation) {
        this.settings = settings;
        this.installation = installation;
        for (String tenantId : new TreeSet<>(tenants.byId().keySet())) {
            String other = hasItsOwn(tenantId) ? owners.put(suffixOf(tenantId), tenantId) : null;
            if (other != null) {
                throw new InvalidSettingException(clash(other, tenantId) + " Rename one of them.");
            }
        }
    }

    Optional<String> of(String tenantId, String setting) {
        return settings.text(setting + suffixOf(tenantId)).or(() -> settings.text(setting));
    }

    boolean hasAnyApiKey() {
        return settings.values().keySet().stream().anyMatch(name -> name.startsWith(API_KEY) && settings.has(name));
    }

    /** A suffix belongs to the tenant in the configuration file, or else to the first that made a signed call. */
    void claim(String tenantId) {
        if (hasItsOwn(tenantId)) {
            String owner = owners.computeIfAbsent(
                    suffixOf(tenantId), suffix -> installation.getOrCreate("stripe" + suffix, tenantId));
            if (!owner.equals(tenantId)) {
                throw ApiException.forbidden(clash(owner, tenantId)
                        + " They belong to the first, unless the configuration file lists only the second.");
            }
        }
    }

    static String suffixOf(String tenantId) {
        return "_" + tenantId.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "_");
    }

    private boolean hasItsOwn(String tenantId) {
        return settings.has(WEBHOOK_SECRET + suffixOf(tenantId)) || settings.has(API_KEY + suffixOf(tenantId));
    }

    private static String clash(String one, String other) {
        return "Tenants %s and %s would share the Stripe settings that end in %s.".formatted(one, other, suffixOf(one));
    }
}
