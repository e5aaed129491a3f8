package dev.tickler.starter.stripe;

import dev.tickler.intake.fields.FieldError;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.JsonField;
import dev.tickler.intake.fields.ValueParsers;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The choices made in Stripe's metadata. The subscription's override the customer's. */
record StripeMetadata(
        int noticeDays, @Nullable String policy, @Nullable ZoneId zone, boolean smsConsent) {
    /** Throws an {@link InvalidValueException} that names each bad key, and each misspelt one. */
    static StripeMetadata of(StripeSubscription subscription, StripeCustomer customer) {
        ObjectNode merged = JsonNodeFactory.instance.objectNode();
        customer.metadata().forEach(merged::put);
        subscription.metadata().forEach(merged::put);
        JsonField root = JsonField.root(merged);
        Optional<StripeMetadata> metadata = root.object(keys -> Optional.of(new StripeMetadata(
                keys.get("tickler_notice_days").text(StripeMetadata::days).orElse(0),
                keys.get("tickler_policy").text(name -> name).orElse(null),
                keys.get("tickler_time_zone").text(ValueParsers::zone).orElse(null),
                keys.get("tickler_sms_consent").text(StripeMetadata::flag).orElse(false))));
        if (!root.problems().isEmpty()) {
            throw new InvalidValueException("in the metadata, " + FieldError.describe(root.problems()));
        }
        return metadata.orElseThrow();
    }

    private static int days(String text) {
        if (!text.matches("\\d{1,9}")) {
            throw new InvalidValueException("must be a whole number of days");
        }
        return Integer.parseInt(text);
    }

    private static boolean flag(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw new InvalidValueException("must be true or false");
        };
    }
}
