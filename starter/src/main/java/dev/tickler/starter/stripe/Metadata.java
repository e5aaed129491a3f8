package dev.tickler.starter.stripe;

import dev.tickler.intake.fields.BadValue;
import dev.tickler.intake.fields.Field;
import dev.tickler.intake.fields.Problem;
import dev.tickler.intake.fields.Values;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The choices made in Stripe's metadata. The subscription's go before the customer's. */
record Metadata(
        int noticeDays, @Nullable String policy, @Nullable ZoneId zone, boolean smsConsent) {
    /** Throws a {@link BadValue} that names each bad key, and each misspelt one. */
    static Metadata of(Subscription subscription, Customer customer) {
        ObjectNode merged = JsonNodeFactory.instance.objectNode();
        customer.metadata().forEach(merged::put);
        subscription.metadata().forEach(merged::put);
        Field root = Field.root(merged);
        Optional<Metadata> metadata = root.object(keys -> Optional.of(new Metadata(
                keys.get("tickler_notice_days").text(Metadata::days).orElse(0),
                keys.get("tickler_policy").text(name -> name).orElse(null),
                keys.get("tickler_time_zone").text(Values::zone).orElse(null),
                keys.get("tickler_sms_consent").text(Metadata::flag).orElse(false))));
        if (!root.problems().isEmpty()) {
            throw new BadValue("in the metadata, " + Problem.describe(root.problems()));
        }
        return metadata.orElseThrow();
    }

    private static int days(String text) {
        if (!text.matches("\\d{1,9}")) {
            throw new BadValue("must be a whole number of days");
        }
        return Integer.parseInt(text);
    }

    private static boolean flag(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw new BadValue("must be true or false");
        };
    }
}
